import { ReadsetError, type SchemaSource } from '@readset/contract';
import { fullNameFor } from '../full-name-for';
import type { Schema } from '../model';
import { type AvroRecord, type AvroType, isNamed } from './avro-type';
import { fitsDefault } from './fits-default';
import { invalidAt } from '../invalid-at';
import { linkTypes } from './link-types';
import { readAvroFile } from './read-avro-file';

export interface AvroSchema extends Schema {
  root: AvroType;
  /** Every record that a message may hold. */
  records: AvroRecord[];
}

export function parseAvro(source: SchemaSource): AvroSchema {
  const files = Object.entries(source.files).map(([path, text]) => readAvroFile(path, text));
  const main = files.find(({ path }) => path === source.main);
  if (!main) throw new ReadsetError('bad-input', `${source.main}: it is not among the schema's files.`);
  const names = [...new Set(files.flatMap((file) => [...file.declarations.keys()]))];
  const node = source.type === undefined ? main.root : fullNameFor(source.type, names, 'type', main.path);
  const { root, records } = linkTypes(node, main, files);
  for (const { default: value, type, name, place } of records.flatMap((record) => record.fields)) {
    if (value === undefined || fitsDefault(type, value)) continue;
    const hint = value === null ? ' To allow null, make the type a union with "null".' : '';
    throw invalidAt(place ?? main.placeOf(main.root), `the default of ${name} is not a valid ${type.label}.${hint}`);
  }
  return { source, root, records, ...(isNamed(root) && { name: root.fullName, aliases: root.aliases }) };
}
