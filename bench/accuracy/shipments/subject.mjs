import * as avro from './avro.mjs';
import * as json from './json-schema.mjs';
import * as openapi from './openapi.mjs';
import * as protobuf from './protobuf.mjs';
import { CANCELLED, SHIPMENTS, TO_LOCKER, USUAL } from './samples.mjs';
import { spell } from './spell.mjs';

/** The names that each handler reads, as a careful author would list them, untested branches included. */
const READS = {
  tracking:
    /^(shipmentId|dispatchedAt|seconds|nanos|destination|post\..*|kind|home|locker|street|code|city|scans|hub|outcome|labels|priority|reason)$/,
  finance: /^(shipmentId|dueOn|seconds|cost|type|data|units|nanos|insuredValue|value|surcharges|fuel|fee)$/,
  customs:
    /^(sender|country|destination|post\..*|kind|home|locker|parcels|size|lengthCm|widthCm|contents|sku|count|tags)$/,
};
const MAPS = new Set(['surcharges', 'scans']);

function withMatchers(matchers, keeps, value, key) {
  const inner = (...entry) => withMatchers(matchers, keeps, ...entry);
  if (Array.isArray(value)) return key === 'data' ? value : matchers.eachLike(inner(value[0]));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value)
    .filter(([name]) => keeps.test(name))
    .map(([name, member]) => [name, inner(member, name)]);
  return MAPS.has(key) ? matchers.eachKeyLike(...entries[0]) : Object.fromEntries(entries);
}

export const shipments = {
  name: 'shipments',
  consumers: ['tracking', 'finance', 'customs'],
  formats: { Avro: avro, Protobuf: protobuf, 'JSON Schema': json, OpenAPI: openapi },
  hasSeveralTypes: true,
  samples: SHIPMENTS,
  examples: { 'a shipment to a home': USUAL, 'a shipment to a locker': TO_LOCKER, 'a cancellation': CANCELLED },
  spell,
  pactStyles: (matchers, consumer) => ({
    trimmed: (event) => withMatchers(matchers, READS[consumer], event),
    pasted: (event) => withMatchers(matchers, /./, event),
  }),
};
