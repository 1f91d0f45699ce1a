import type { Schema } from '@readset/schema';

/** What wrote some records. */
export interface Writer {
  /** For the report, such as `schema 7 (shop.Order)`. */
  label: string;
  schemaId?: number;
  /** Absent where the records name none. */
  schema?: Schema;
  /** The records are JSON text, whatever format the topic has. */
  isText?: true;
  /** Why no consumer can decode its records. */
  fault?: string;
}
