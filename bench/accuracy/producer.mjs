import assert from 'node:assert';
import Ajv from 'ajv';
import avro from 'avsc';
import protobuf from 'protobufjs';
import { once } from './once.mjs';

const ajv = new Ajv({ validateFormats: false, strict: false });
export const validatorOf = once((text) => ajv.compile(JSON.parse(text)));
const avroType = once((text) => avro.Type.forSchema(JSON.parse(text)));
const protoType = once((text) => protobuf.parse(text).root.lookupType('OrderPlaced'));

function checkedJson(schemaText, message) {
  const text = JSON.stringify(message);
  const validate = validatorOf(schemaText);
  assert(validate(JSON.parse(text)), `The producer breaks its own schema: ${ajv.errorsText(validate.errors)}`);
  return Buffer.from(text);
}

const ENCODERS = {
  Avro: (text, message) => avroType(text).toBuffer(message),
  Protobuf: (text, message) => Buffer.from(protoType(text).encode(protoType(text).fromObject(message)).finish()),
  'JSON Schema': checkedJson,
  OpenAPI: (text, message) => checkedJson(JSON.stringify(JSON.parse(text).components.schemas.Order), message),
};

/** The bytes in which one version of the producer sends an order. */
export function bytesOf({ format }, { text, writes, wraps }, order) {
  const message = structuredClone(order);
  if (format === 'JSON Schema' || format === 'OpenAPI') message.placedAt = new Date(order.placedAt).toISOString();
  writes?.(message);
  return ENCODERS[format](text, wraps?.(message) ?? message);
}

/**
 * The same message as JSON. Protobuf is spelt by the consumer's schema and without defaults, so that a tool which
 * compares JSON sees a removed field, and takes no offence at a renamed one.
 */
export function sampleOf(suite, change, order) {
  const bytes = bytesOf(suite, change, order);
  if (suite.format === 'Avro') return JSON.parse(JSON.stringify(avroType(change.text).fromBuffer(bytes)));
  if (suite.format !== 'Protobuf') return JSON.parse(bytes);
  const type = protoType(suite.control.text);
  return type.toObject(type.decode(bytes), { enums: String, longs: Number });
}
