const DAY = 86_400_000;
const timestamp = (ms) => ({ seconds: Math.floor(ms / 1000), nanos: (ms % 1000) * 1e6 });
const AVRO_TAGS = { home: 'post.Address', locker: 'post.Locker', shop: 'post.Shop' };

export function decimalBytes(unscaled, size = 6) {
  const bytes = Buffer.alloc(size);
  bytes.writeIntBE(unscaled, size - 6, 6);
  return bytes;
}

const SPELLINGS = {
  avro: ({ cost }, kind, place) => ({
    cost: decimalBytes(cost),
    destination: kind ? { [AVRO_TAGS[kind]]: place } : null,
  }),
  protobuf: ({ dispatchedAt, dueOn, cost, insuredValue }, kind, place) => ({
    dispatchedAt: timestamp(dispatchedAt),
    dueOn: timestamp(dueOn * DAY),
    cost: { units: Math.floor(cost / 100), nanos: (cost % 100) * 1e7 },
    insuredValue: insuredValue === null ? null : { value: insuredValue },
    ...(kind && { [kind]: place }),
  }),
  json: ({ dispatchedAt, dueOn, cost }, kind, place) => ({
    dispatchedAt: new Date(dispatchedAt).toISOString(),
    dueOn: new Date(dueOn * DAY).toISOString().slice(0, 10),
    cost: (cost / 100).toFixed(2),
    destination: kind ? { kind, ...place } : null,
  }),
};

/** An event's facts as each format usually has them. */
export function spell(family, { pickup: _pickup, destination, ...facts }, type) {
  if (type !== 'Dispatched') return facts;
  const [kind, place] = Object.entries(destination)[0] ?? [];
  // Through JSON, so that no two items are one object.
  const plain = JSON.parse(JSON.stringify(facts));
  return { ...plain, ...SPELLINGS[family](plain, kind, place) };
}
