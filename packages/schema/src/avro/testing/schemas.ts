import { avroFormat } from '../avro-format';

export const parseText = (text: string, type?: string) =>
  avroFormat.parse({ format: 'avro', main: 'a.avsc', files: { 'a.avsc': text }, type });

export const parse = (json: unknown, type?: string) => parseText(JSON.stringify(json), type);

export const field = (name: string, type: unknown, more = {}) => ({ name, type, ...more });

export const record = (name: string, fields: unknown[], more = {}) => ({ type: 'record', name, fields, ...more });

export const order = (...fields: unknown[]) => record('Order', fields);

/** An order whose one field, `x`, has this type. */
export const holding = (type: unknown, more = {}) => order(field('x', type, more));

export const status = (symbols: string, more = {}) => ({
  type: 'enum',
  name: 'Status',
  symbols: symbols.split(''),
  ...more,
});

export const fixed = (size: number, more = {}) => ({ type: 'fixed', name: 'Hash', size, ...more });

export const array = (items: unknown) => ({ type: 'array', items });

export const map = (values: unknown) => ({ type: 'map', values });
