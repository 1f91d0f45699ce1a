import { type Json, kindOf, parsePath, stringifyJson } from '@readset/contract';
import type { Type } from '@readset/schema';
import { examplesAt } from '../reads/examples-at';
import type { Doubt } from '../problem';
import type { Reading } from '../reads/reading';
import { branchesOf, shapeOf } from '../shapes';
import type { ValueStop } from '../walk/stops';

const isEnum = ({ kind }: Type): boolean => kind === 'enum';
const symbolsOf = (types: Type[]): Json[] => types.flatMap((type) => (type.kind === 'enum' ? type.symbols : []));

/**
 * Whether the producer may send a value that the code does not know. `oneOf` lists all that it knows, whatever its own
 * schema allows. An ordinary example shows one symbol of many, so then only what is new to the schema is unknown.
 */
export function symbolDoubts({ need, types, cousins }: ValueStop, writer: Type, reading: Reading): Doubt[] {
  const shape = shapeOf(writer);
  const examples = (need.exact ?? []).filter((value) => kindOf(value).replace('integer', 'number') === shape);
  // The items of one example's list are no choice of values.
  const together =
    examples.length > 1 ? examplesAt(parsePath(need.path), { examples: reading.examples.slice(0, 1) }) : examples;
  const isListed = examples.some((value) => !together.includes(value));
  const [own = [], before = []] = [types.reader, types.before].map((type) =>
    branchesOf(type).filter((branch) => shapeOf(branch) === shape),
  );
  const known = own.length > 0 && (!isListed || own.every(isEnum)) ? own : before;
  const wasClosed = known.length > 0 && known.every(isEnum);
  if (writer.kind !== 'enum') {
    const detail = `the producer may now send any ${writer.label}, not only the listed values`;
    return wasClosed ? [{ rule: 'values-widened', detail }] : [];
  }

  const earlier = new Set(symbolsOf(known));
  const isUnknown = (symbol: Json): boolean =>
    !reading.shown.get(need.path)?.values.has(symbol) && (isListed || (wasClosed && !earlier.has(symbol)));
  const doubts = writer.symbols.filter(isUnknown).map(
    (symbol): Doubt => ({
      rule: 'symbol-unknown',
      detail: `the producer may send ${stringifyJson(symbol)}, which it does not know`,
      instance: stringifyJson(symbol),
      value: symbol,
    }),
  );

  const [expected] = examples;
  const siblings = [...branchesOf(types.writer), ...cousins].filter(({ kind }) => kind !== 'null');
  if (expected === undefined || isListed || !siblings.every(isEnum) || symbolsOf(siblings).includes(expected))
    return doubts;
  const instance = stringifyJson(expected);
  return [
    ...doubts,
    { rule: 'value-never-sent', producersAlone: true, detail: `the producer never sends ${instance}`, instance },
  ];
}
