const OPERATION = /^([a-z]+)\s+(\/.*)$/i;
const isParameter = (segment: string): boolean => /^(\{.*\}|:.+)$/.test(segment);

/** Whether a channel is the one asked about. `GET /orders/{id}` and `get /orders/:id` both match `GET /orders/o-101`. */
export function channelMatches(asked: string, channel: string): boolean {
  const [a, b] = [OPERATION.exec(asked.trim()), OPERATION.exec(channel)];
  if (!a || !b) return asked === channel;
  const [wanted, actual] = [a, b].map((match) => (match[2] ?? '').split('/').filter(Boolean)) as [string[], string[]];
  return (
    a[1]?.toUpperCase() === b[1]?.toUpperCase() &&
    wanted.length === actual.length &&
    wanted.every((segment, index) => segment === actual[index] || isParameter(segment))
  );
}
