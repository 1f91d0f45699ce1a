import type { Json } from '@readset/contract';

/** A parsed JSON or YAML file. Integers past 2^53 are bigints. */
export interface Document {
  value: Json;
  /** For each object and array, the line on which each of its members starts. */
  lines: Map<object, Record<string, number>>;
}
