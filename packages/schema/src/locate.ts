import type { Finding, SchemaSource } from '@readset/contract';
import { formatPlace } from './format-place';
import type { Place } from './model';

const LONGEST_LINE = 200;
const linesBySource = new WeakMap<SchemaSource, Map<string, string[]>>();

/** Where a finding points in a schema, with the text of that line. */
export function locate(source: SchemaSource, place: Place | undefined): Pick<Finding, 'schemaLocation' | 'schemaLine'> {
  if (!place) return {};
  const files = linesBySource.get(source) ?? new Map<string, string[]>();
  const lines = files.get(place.file) ?? source.files[place.file]?.split('\n') ?? [];
  linesBySource.set(source, files.set(place.file, lines));
  const line = lines[place.line - 1]?.trim();
  const isReadable = line !== undefined && line.length > 1 && line.length <= LONGEST_LINE;
  return { schemaLocation: formatPlace(place), ...(isReadable && { schemaLine: line }) };
}
