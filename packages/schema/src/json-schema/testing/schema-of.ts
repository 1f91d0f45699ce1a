import { stringifyJson } from '@readset/contract';
import { parseJsonSchema } from '../parse-json-schema';

/** Takes a schema as a value, or as JSON or YAML text. */
export function schemaOf(schema, others = {}) {
  const text = typeof schema === 'string' ? schema : stringifyJson(schema, 2);
  const main = /^\s*(\{|true|false)/.test(text) ? 'event.json' : 'event.yaml';
  return parseJsonSchema({ format: 'json-schema', main, files: { [main]: text, ...others } });
}

export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
export const closed = (properties, more = {}) => object(properties, { additionalProperties: false, ...more });
export const full = (properties, more = {}) => object(properties, { required: Object.keys(properties), ...more });
export const [string, integer, number] = ['string', 'integer', 'number'].map((type) => ({ type }));
