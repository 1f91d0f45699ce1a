import { isJsonObject, type Json, type JsonObject } from '../json';
import { stringifyJson } from '../stringify-json';

const SCHEMA_PATH = ['comments', 'readset', 'reader', 'schema'];

/**
 * A Pact document as it travels to the broker and lies in its database: each distinct reader schema comes once, in the
 * list `readerSchemas`, and an interaction holds its position there.
 */
export function packPact(document: JsonObject): JsonObject {
  const positions = new Map<string, number>();
  const readerSchemas: Json[] = [];
  const packed = withSchemas(document, (schema) => {
    if (!isJsonObject(schema)) return schema;
    const text = stringifyJson(schema);
    const position = positions.get(text) ?? readerSchemas.push(schema) - 1;
    positions.set(text, position);
    return position;
  });
  return readerSchemas.length > 0 ? { ...packed, readerSchemas } : document;
}

/** Interactions with one schema share one object. A document that is not packed comes back as it is. */
export function unpackPact(packed: JsonObject): JsonObject {
  const { readerSchemas, ...document } = packed;
  if (!Array.isArray(readerSchemas)) return packed;
  return withSchemas(document, (schema) => (typeof schema === 'number' ? (readerSchemas[schema] ?? null) : schema));
}

/** The size that it would have as text once unpacked, found without writing each copy out. */
export function unpackedBytes({ readerSchemas, ...document }: JsonObject): number {
  const bytesOf = (value: Json): number => Buffer.byteLength(stringifyJson(value));
  const sizes = Array.isArray(readerSchemas) ? readerSchemas.map(bytesOf) : [];
  let bytes = bytesOf(document);
  withSchemas(document, (schema) => (bytes += typeof schema === 'number' ? (sizes[schema] ?? 0) : 0));
  return bytes;
}

function withSchemas(document: JsonObject, replace: (schema: Json) => Json): JsonObject {
  const replaceAt = (value: Json, [key, ...rest]: string[]): Json => {
    if (key === undefined) return replace(value);
    return isJsonObject(value) && value[key] !== undefined ? { ...value, [key]: replaceAt(value[key], rest) } : value;
  };
  const { interactions } = document;
  if (!Array.isArray(interactions)) return document;
  return { ...document, interactions: interactions.map((each) => replaceAt(each, SCHEMA_PATH)) };
}
