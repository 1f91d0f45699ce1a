import { childPath, EACH_ITEM, EACH_VALUE } from '@readset/contract';
import type { Mismatch } from '../format';
import type { RouteStep, Type } from '../model';
import { witnessFor } from '../witness';
import { matchesPattern } from './matches-pattern';
import type { JsonType } from './model/json-type';
import { readerBranchesFor } from './reader-branches-for';

interface Pair {
  reader: JsonType;
  writer: Type;
  path: string;
  from?: { pair: Pair; step: RouteStep };
}

/** The properties that the writer lists and that a closed object of the reader refuses. */
export function unwelcomeProperties(readerRoot: Type, writerRoot: Type): Mismatch[] {
  const mismatches: Mismatch[] = [];
  const pairs: Pair[] = [{ reader: readerRoot, writer: writerRoot, path: '' }];
  const met = new Map<Type, Set<Type>>();
  for (const pair of pairs) {
    const { reader, writer, path } = pair;
    if (met.get(reader)?.has(writer)) continue;
    met.set(reader, (met.get(reader) ?? new Set<Type>()).add(writer));
    const enter = (inner: Type, written: Type, step: RouteStep, at: string): unknown =>
      pairs.push({ reader: inner, writer: written, path: at, from: { pair, step } });
    const unlisted = reader.kind === 'map' ? reader.values : reader.kind === 'record' ? reader.others : undefined;

    if (writer.kind === 'union') for (const branch of writer.branches) enter(reader, branch, { branch }, path);
    else if (reader.kind === 'union') {
      for (const branch of readerBranchesFor(reader.branches, writer).slice(0, 1))
        pairs.push({ ...pair, reader: branch });
    } else if (reader.kind === 'list' && writer.kind === 'list')
      enter(reader.items, writer.items, 'item', childPath(path, EACH_ITEM));
    else if (unlisted && writer.kind === 'map')
      enter(unlisted, writer.values, { key: 'a' }, childPath(path, EACH_VALUE));
    else if (writer.kind === 'record' && (reader.kind === 'record' || reader.kind === 'map')) {
      const known = new Map(reader.kind === 'record' ? reader.fields.map((field) => [field.name, field]) : []);
      for (const field of writer.fields) {
        const at = childPath(path, field.name);
        const inner = known.get(field.name)?.type ?? unlisted;
        if (known.has(field.name) || !refuses(reader, field.name)) {
          if (inner) enter(inner, field.type, { field }, at);
          continue;
        }
        mismatches.push({
          rule: 'field-not-allowed',
          path: at,
          detail: "the writer may send it, and the reader's schema is closed to properties that it does not list",
          readerPlace: reader.place,
          writerPlace: field.place,
          witness: witnessFor(writerRoot, [...routeTo(pair), { field }]),
        });
      }
    }
  }
  return mismatches;
}

export function refuses({ nodes = [] }: JsonType, name: string): boolean {
  const all = nodes.map(({ keywords }) => keywords);
  if (all.some(({ properties }) => properties.get(name)?.spot.value === false)) return true;
  const isClosed = all.some((own) => (own.additionalProperties ?? own.unevaluatedProperties)?.spot.value === false);
  return (
    isClosed && !all.some((own) => [...own.patternProperties.keys()].some((pattern) => matchesPattern(pattern, name)))
  );
}

function routeTo(pair: Pair): RouteStep[] {
  const steps: RouteStep[] = [];
  for (let { from } = pair; from; from = from.pair.from) steps.push(from.step);
  return steps.reverse();
}
