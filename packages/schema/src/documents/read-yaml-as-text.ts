import type { Document } from './document';

/** A YAML file of settings. Every scalar is a string, so that a name such as `1.10` stays as typed. */
export function readYamlAsText(text: string, file: string): Document {
  return (require('./read-yaml-document') as typeof import('./read-yaml-document')).readYamlDocument(
    text,
    file,
    'yaml-text',
  );
}
