import assert from 'node:assert';
import types from './consumer/types.cjs';
import { once } from './once.mjs';
import { responseSchemaOf } from './with-api.mjs';

const [avroType, protoType, jsonValidator] = [types.avroType, types.protoType, types.jsonValidator].map((make) =>
  once(make, (text, name) => `${name} ${text}`),
);

function checkedJson(schemaText, message, name) {
  const text = JSON.stringify(message);
  const validate = jsonValidator(schemaText, name);
  assert(validate(JSON.parse(text)), `The producer breaks its own schema: ${JSON.stringify(validate.errors)}`);
  return Buffer.from(text);
}

const ENCODERS = {
  Avro: (text, message, name) => avroType(text, name).toBuffer(message),
  Protobuf(text, message, name) {
    const type = protoType(text, name);
    return Buffer.from(type.encode(type.fromObject(message)).finish());
  },
  'JSON Schema': checkedJson,
  OpenAPI: (text, message) => checkedJson(responseSchemaOf(text), message),
};

/** An event as a consumer's code should get it. */
export function meantBy({ subject, family }, { type, ...facts }) {
  return subject.spell(family, structuredClone(facts), type);
}

/** The type and the bytes with which one version of the producer sends an event. */
export function sentBy(suite, { text, writes, wraps, renames }, event) {
  const message = meantBy(suite, event);
  const type = renames?.[event.type] ?? event.type;
  writes?.(message);
  return { type, bytes: ENCODERS[suite.format](text, wraps?.(message) ?? message, type) };
}

/**
 * The same message as plain data. Protobuf is spelt by the consumer's schema and without defaults, so that a tool which
 * compares JSON sees a removed field, and takes no offence at a renamed one.
 */
export function sampleOf(suite, change, event) {
  const { type, bytes } = sentBy(suite, change, event);
  if (suite.format === 'Avro') return avroType(change.text, type).fromBuffer(bytes);
  if (suite.format !== 'Protobuf') return JSON.parse(bytes);
  const reader = protoType(suite.control.text, event.type);
  return reader.toObject(reader.decode(bytes), { enums: String, longs: Number });
}
