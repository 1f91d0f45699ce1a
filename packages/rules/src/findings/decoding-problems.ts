import { parsePath } from '@readset/contract';
import { formatOf, type Mismatch, type Schema } from '@readset/schema';
import { isNeeded, type Need } from './reads/need';
import type { Problem } from './problem';
import type { Reading } from './reads/reading';

/** Many interactions share one reader, so each pair of schemas is resolved once. */
const failuresByReader = new WeakMap<Schema, WeakMap<Schema, Record<string, Mismatch[]>>>();

/** Layer one: can the consumer's decoder read the bytes at all? */
export function decodingProblems({ resolution, format, need }: Reading): Problem[] {
  if (!resolution) return [];
  const { reader, writer, decoding } = resolution;
  const byWriter = failuresByReader.get(reader) ?? new WeakMap<Schema, Record<string, Mismatch[]>>();
  const byDecoding = byWriter.get(writer) ?? {};
  failuresByReader.set(reader, byWriter.set(writer, byDecoding));
  byDecoding[decoding] ??= formatOf(format).decodingFailures(reader, writer, decoding);

  return byDecoding[decoding].map(({ rule, path, detail, writerPlace, witness }) => ({
    rule: rule === 'field-missing' ? rule : 'undecodable',
    failsDecoding: true,
    path,
    need: needAt(need, path),
    detail,
    instance: rule === 'field-missing' ? undefined : rule,
    place: writerPlace,
    witness: witness === undefined ? undefined : { message: witness },
  }));
}

function needAt(root: Need, path: string): Need | undefined {
  const need = parsePath(path).reduce<Need | undefined>((parent, step) => parent?.children.get(step), root);
  return need && path !== '' && isNeeded(need) ? need : undefined;
}
