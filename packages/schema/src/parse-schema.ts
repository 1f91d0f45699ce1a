import { limits, type SchemaSource } from '@readset/contract';
import { formatOf } from './formats';
import type { Schema } from './model';
import type { Api } from './openapi/api';

/** A contract repeats its schema in each interaction, so equal sources come in runs, and a short memory serves. */
const REMEMBERED = 16;

function remembering<T>(parse: (source: SchemaSource) => T): (source: SchemaSource) => T {
  const recent: { source: SchemaSource; parsed: T }[] = [];
  const byIdentity = new WeakMap<SchemaSource, T>();
  return (source) => {
    let parsed = byIdentity.get(source) ?? recent.find((entry) => isSame(entry.source, source))?.parsed;
    if (parsed === undefined) {
      parsed = parse(source);
      recent.unshift({ source, parsed });
      // What is parsed takes some thirty times the room of its text.
      while (recent.length > REMEMBERED || (recent.length > 1 && textLength(recent) > limits.fileBytes)) recent.pop();
    }
    byIdentity.set(source, parsed);
    return parsed;
  };
}

function textLength(entries: { source: SchemaSource }[]): number {
  return entries.flatMap(({ source }) => Object.values(source.files)).reduce((sum, { length }) => sum + length, 0);
}

function isSame(a: SchemaSource, b: SchemaSource): boolean {
  if (a.format !== b.format || a.main !== b.main || a.type !== b.type) return false;
  const paths = Object.keys(a.files);
  return paths.length === Object.keys(b.files).length && paths.every((path) => a.files[path] === b.files[path]);
}

export const parseSchema: (source: SchemaSource) => Schema = remembering((source) =>
  formatOf(source.format).parse(source),
);

export const parseApi: (source: SchemaSource) => Api = remembering((source) =>
  (require('./openapi/read-api') as typeof import('./openapi/read-api')).readApi(source),
);
