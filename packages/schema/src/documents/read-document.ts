import { limits, ReadsetError } from '@readset/contract';
import { LRUCache } from 'lru-cache';
import type { Document } from './document';

/** Avro's JSON may have comments. JSON Schema's may have trailing commas too. */
export type Syntax = 'avro' | 'json' | 'yaml';

/** A file is read once to find what it refers to, and again for its meaning. */
const recent = new LRUCache<string, { syntax: Syntax; document: Document }>({
  maxSize: limits.fileBytes,
  sizeCalculation: (_entry, text) => text.length,
});

export function readDocument(given: string, file: string, syntax: Syntax = syntaxOf(given, file)): Document {
  const text = given.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new ReadsetError('bad-input', `${file}: it is empty, where a schema was expected.`);
  const known = recent.get(text);
  if (known?.syntax === syntax) return known.document;
  const document =
    syntax === 'yaml'
      ? (require('./read-yaml-document') as typeof import('./read-yaml-document')).readYamlDocument(text, file, syntax)
      : (require('./read-json-document') as typeof import('./read-json-document')).readJsonDocument(text, file, syntax);
  recent.set(text, { syntax, document });
  return document;
}

function syntaxOf(text: string, file: string): Syntax {
  if (/\.ya?ml$/i.test(file)) return 'yaml';
  return /\.jsonc?$/i.test(file) || /^\s*[{[/]/.test(text) ? 'json' : 'yaml';
}
