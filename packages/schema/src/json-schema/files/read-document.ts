import { limits, ReadsetError } from '@readset/contract';
import { LRUCache } from 'lru-cache';
import type { Document } from './document';

/** A file is read once to find what it refers to, and again for its meaning. */
const documents = new LRUCache<string, Document>({
  maxSize: limits.fileBytes,
  sizeCalculation: (_document, text) => text.length,
});

export function readDocument(given: string, file: string): Document {
  const text = given.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw new ReadsetError('bad-input', `${file}: it is empty, where a schema was expected.`);
  const document = documents.get(text) ?? parse(text, file);
  documents.set(text, document);
  return document;
}

function parse(text: string, file: string): Document {
  const isYaml = /\.ya?ml$/i.test(file) || !(/\.jsonc?$/i.test(file) || /^\s*[{[/]/.test(text));
  return isYaml
    ? (require('./read-yaml-document') as typeof import('./read-yaml-document')).readYamlDocument(text, file)
    : (require('./read-json-document') as typeof import('./read-json-document')).readJsonDocument(text, file);
}
