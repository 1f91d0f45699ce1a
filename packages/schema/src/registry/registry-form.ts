import type { SchemaSource, SchemaType } from '@readset/contract';

/** How a format's schemas travel to and from a schema registry. */
export interface RegistryForm {
  /** A request's `schema` as a file's text. It comes back unchanged unless it is in another encoding. */
  decode(sent: string): string;
  /** A valid file as a registry serves it. */
  tidy(text: string): string;
  /** Equal for two tidy files that differ only in layout and comments. */
  spelling(text: string): string;
  /** Equal for two spellings of one schema, however its files are named. Plain JSON. */
  normalForm(source: SchemaSource): unknown;
  /** The files to register, each after those that it refers to. The schema's own is the last. */
  files(source: SchemaSource): RegistryFile[];
  /** The event types in one registered schema that have one of these names. */
  typesNamed?(source: SchemaSource, names: Set<string>): string[];
  /** What a client gets when it asks for a `format`, where that is not the text. */
  formats?: Partial<Record<'serialized' | 'resolved', (source: SchemaSource) => string>>;
}

export interface RegistryFile {
  path: string;
  text: string;
  imports: RegistryImport[];
}

export interface RegistryImport {
  /** The reference's name. */
  name: string;
  path: string;
  /** The subject under which clients look for it, where there is a convention. */
  subject?: string;
}

export function registryFormOf(type: SchemaType): RegistryForm {
  switch (type) {
    case 'AVRO':
      return (require('./avro-form') as typeof import('./avro-form')).avroForm;
    case 'PROTOBUF':
      return (require('./protobuf-form') as typeof import('./protobuf-form')).protobufForm;
    case 'JSON':
      return (require('./json-form') as typeof import('./json-form')).jsonForm;
  }
}
