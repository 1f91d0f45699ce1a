import type { Json, JsonObject } from '@readset/contract';

/** Debezium states a time's unit under `connect.name`, and changes it when a column's precision changes. */
const CONNECT_MEANINGS = new Map<Json | undefined, string>([
  ['io.debezium.time.Date', 'date'],
  ['io.debezium.time.Time', 'time-millis'],
  ['io.debezium.time.MicroTime', 'time-micros'],
  ['io.debezium.time.NanoTime', 'time-nanos'],
  ['io.debezium.time.Timestamp', 'timestamp-millis'],
  ['io.debezium.time.MicroTimestamp', 'timestamp-micros'],
  ['io.debezium.time.NanoTimestamp', 'timestamp-nanos'],
]);

/** Specification, "Logical Types". A decimal's precision is left out, since it does not change what the bytes say. */
export function logicalMeaning(node: JsonObject): { meaning?: string; scale?: number } {
  const meaning = node.logicalType ?? CONNECT_MEANINGS.get(node['connect.name']);
  if (typeof meaning !== 'string') return {};
  if (meaning !== 'decimal') return { meaning };
  const scale = Number(node.scale ?? 0);
  return { meaning: `decimal with scale ${scale}`, scale };
}
