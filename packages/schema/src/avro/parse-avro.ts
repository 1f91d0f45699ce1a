import { type Json, ReadsetError, type SchemaSource, unknownName } from '@readset/contract';
import type { Schema } from '../model';
import { type AvroRecord, type AvroType, isNamed } from './avro-type';
import { fitsDefault } from './fits-default';
import { invalidAt } from '../invalid-at';
import { linkTypes } from './link-types';
import { simpleNameOf } from './names';
import { type AvroFile, readAvroFile } from './read-avro-file';

export interface AvroSchema extends Schema {
  root: AvroType;
  /** Every record that a message may hold. */
  records: AvroRecord[];
}

export function parseAvro(source: SchemaSource): AvroSchema {
  const files = Object.entries(source.files).map(([path, text]) => readAvroFile(path, text));
  const main = files.find(({ path }) => path === source.main);
  if (!main) throw new ReadsetError('bad-input', `${source.main}: it is not among the schema's files.`);
  const { root, records } = linkTypes(
    source.type === undefined ? main.root : pick(source.type, files, main),
    main,
    files,
  );
  for (const { default: value, type, name, place } of records.flatMap((record) => record.fields)) {
    if (value === undefined || fitsDefault(type, value)) continue;
    const hint = value === null ? ' To allow null, make the type a union with "null".' : '';
    throw invalidAt(place ?? main.placeOf(main.root), `the default of ${name} is not a valid ${type.label}.${hint}`);
  }
  return { source, root, records, name: isNamed(root) ? root.fullName : undefined };
}

/** A reference to the type with this full name, or else to the only one with this simple name. */
function pick(wanted: string, files: AvroFile[], main: AvroFile): Json {
  const known = [...new Set(files.flatMap((file) => [...file.declarations.keys()]))];
  const [match, rival] = known.includes(wanted) ? [wanted] : known.filter((name) => simpleNameOf(name) === wanted);
  if (match === undefined) throw unknownName(`type in ${main.path}`, wanted, known);
  if (rival === undefined) return match;
  throw new ReadsetError('usage', `${main.path}: "${wanted}" may be ${match} or ${rival}. Give the full name.`);
}
