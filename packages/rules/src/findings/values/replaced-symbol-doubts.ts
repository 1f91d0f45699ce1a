import { stringifyJson } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { Doubt } from '../problem';
import type { Reading } from '../reads/reading';
import { counterpartOf } from '../shapes';
import type { ValueStop } from '../walk/stops';

/** A symbol that goes as another comes may be the same one respelt, which the consumer would read as its default. */
export function replacedSymbolDoubts({ need, types }: ValueStop, writer: Type, { shown }: Reading): Doubt[] {
  const before = counterpartOf(writer, types.before);
  if (before?.kind !== 'enum' || writer.kind !== 'enum') return [];
  return before.symbols
    .filter((symbol) => shown.get(need.path)?.values.has(symbol) && !writer.symbols.includes(symbol))
    .map((symbol) => stringifyJson(symbol))
    .map((instance) => ({
      rule: 'value-never-sent',
      producersAlone: true,
      instance,
      detail: `the producer no longer sends ${instance}, and what it sends instead is read as the enum's default`,
    }));
}
