import type { Json } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { Doubt } from '../problem';

/** Whether a value still stands for what the consumer's schema, or else the baseline, says that it does. */
export function meaningDoubts(reader: Type | undefined, before: Type | undefined, writer: Type): Doubt[] {
  const expected = reader?.meaning ?? before?.meaning;
  const { meaning } = writer;
  if (expected === meaning || (reader ?? before) === undefined) return [];
  const changed = (detail: string, weight?: Partial<Doubt>): Doubt[] => [
    { rule: 'meaning-changed', detail, value: nonZero(writer), ...weight },
  ];

  if (expected && meaning) return changed(`the producer sends ${meaning} where it expects ${expected}`);
  if (writer.kind === 'record' || writer.kind === 'enum') return [];
  if (expected) {
    return changed(`the producer does not say that it is ${expected}`, { severity: 'risk', needsBaseline: true });
  }
  // A scale or base64 changes what the same bytes stand for. Other annotations mostly write down what was already so.
  const severity = meaning === 'byte' || meaning?.startsWith('decimal') ? 'risk' : 'note';
  return before ? changed(`the producer now says that it is ${meaning}`, { severity, producersAlone: true }) : [];
}

/** Zero means the same in every unit, so it is no witness. */
function nonZero({ kind, sample }: Type): Json | undefined {
  if (kind === 'integer') return 1;
  return kind === 'bytes' && sample === undefined ? '\u0001' : undefined;
}
