export type FormatName = 'avro' | 'protobuf' | 'json-schema' | 'openapi';

/** A schema with every file that it needs, so that parsing it reads no disk and no network. */
export interface SchemaSource {
  format: FormatName;
  /** The key in `files` of the file that the user named. */
  main: string;
  /** Text by path. Paths use `/` and are relative to the project, since findings show them. */
  files: Record<string, string>;
  /** The record or message, where the file has several. */
  type?: string;
}

/**
 * How a consumer decodes: `resolve` reads the writer's data through its own schema, `writer` uses the writer's
 * schema alone, and `fixed` its own alone. Protobuf and JSON Schema consumers always `resolve`.
 */
export type Decoding = 'resolve' | 'writer' | 'fixed';
