import { stringifyJson } from '@readset/contract';
import { formatOf, type Misreading, type Route, type Type } from '@readset/schema';
import { readsByTag } from './branch-needs';
import { byNameMisreadings, type Doubt } from './by-name-misreadings';
import type { Problem } from './problem';
import { decodesThroughReader, type Reading } from './reading';
import { allowsNull, branchesOf, counterpartOf } from './shapes';
import type { ValueStop } from './walk-reads';

/** Whether a value that the consumer needs arrives with the type and the meaning that it expects. */
export function valueProblems(stop: ValueStop, reading: Reading): Problem[] {
  const { need, types, route } = stop;
  const isResolved = decodesThroughReader(reading) && types.reader !== undefined;
  return branchesOf(types.writer).flatMap((writer) => {
    const toBranch: Route = writer === types.writer ? route : [...route, { branch: writer }];
    return branchDoubts(stop, writer, reading, isResolved).map(({ value, ...doubt }) => ({
      path: need.path,
      need,
      place: stop.field?.place ?? writer.place,
      witness: { route: toBranch, leaf: value },
      ...doubt,
    }));
  });
}

function branchDoubts(stop: ValueStop, writer: Type, reading: Reading, isResolved: boolean): Doubt[] {
  const { need, types } = stop;
  if (writer.kind === 'null') return isResolved && !allowsNull(types.reader) ? [] : nullDoubts(stop);
  const retagged = isResolved ? [] : tagDoubts(stop, writer);
  if (retagged.length > 0 || readsByTag(need, isResolved ? types.reader : types.writer)) return retagged;
  const before = counterpartOf(writer, types.before);
  const { resolution } = reading;
  const usesOwnSchema = resolution && types.reader && resolution.decoding !== 'writer' && types.reader.kind !== 'any';
  if (!usesOwnSchema) {
    return [
      ...byNameMisreadings(stop, writer, reading),
      ...meaningDoubts(counterpartOf(writer, types.reader), before, writer),
    ];
  }

  const format = formatOf(reading.format);
  const readers = format.readerBranchesFor(branchesOf(types.reader), writer, resolution.decoding);
  if (readers.length === 0) {
    return [
      { rule: 'type-changed', detail: `the producer may send ${writer.label} where it expects ${types.reader?.label}` },
    ];
  }
  const doubts = readers.map((reader) => [
    ...format.misreadings(reader, writer, resolution.decoding).map(doubtOf),
    ...meaningDoubts(reader, before, writer),
  ]);
  // A JSON value needs only one branch that takes it.
  return !isResolved && doubts.some((found) => found.length === 0) ? [] : doubts.flat();
}

/** Code that is handed the writer's own values gets the writer's wrappers too. */
function tagDoubts({ need, types }: ValueStop, writer: Type): Doubt[] {
  const known = [types.reader, types.before].find((type) => readsByTag(need, type));
  if (known?.kind !== 'union') return [];
  const tag = types.writer.kind === 'union' ? types.writer.tags?.[types.writer.branches.indexOf(writer)] : undefined;
  if (tag === undefined) {
    return [{ rule: 'type-changed', detail: 'the decoder no longer wraps it in an object that names its branch' }];
  }
  if (known.tags?.includes(tag)) return [];
  const rule = readsByTag(need, types.writer) ? 'values-widened' : 'type-changed';
  return [{ rule, detail: `the producer may send the branch ${tag}, which it does not know`, instance: tag }];
}

function doubtOf(misreading: Misreading): Doubt {
  return {
    ...misreading,
    ...(misreading.rule.startsWith('symbol') && { instance: stringifyJson(misreading.value ?? null) }),
  };
}

function nullDoubts({ need, types }: ValueStop): Doubt[] {
  const earlier = types.before ?? types.reader;
  if (branchesOf(types.writer).length === 1 && branchesOf(earlier).some(({ kind }) => kind !== 'null')) {
    const detail = 'the producer only ever sends null';
    return [
      need.nullable
        ? { rule: 'field-missing', severity: 'risk', producersAlone: true, detail }
        : { rule: 'type-changed', detail },
    ];
  }
  const isNews = need.isRead || (earlier !== undefined && !allowsNull(earlier));
  return isNews && !need.nullable ? [{ rule: 'field-may-be-null', detail: 'the producer may send null' }] : [];
}

function meaningDoubts(reader: Type | undefined, before: Type | undefined, writer: Type): Doubt[] {
  const expected = reader?.meaning ?? before?.meaning;
  const { meaning } = writer;
  if (expected === meaning || (reader ?? before) === undefined) return [];
  // Zero means the same in every unit.
  const value =
    writer.kind === 'integer' ? 1 : writer.kind === 'bytes' && writer.sample === undefined ? '\u0001' : undefined;
  if (expected && meaning)
    return [{ rule: 'meaning-changed', detail: `the producer sends ${meaning} where it expects ${expected}`, value }];
  if (writer.kind === 'record' || writer.kind === 'enum') return [];
  if (expected) {
    return [
      {
        rule: 'meaning-changed',
        severity: 'risk',
        needsBaseline: true,
        detail: `the producer does not say that it is ${expected}`,
        value,
      },
    ];
  }
  if (!before) return [];
  // A scale changes what the same bytes are worth. Other annotations mostly write down what was already so.
  const severity = meaning?.startsWith('decimal') ? 'risk' : 'note';
  return [
    {
      rule: 'meaning-changed',
      severity,
      producersAlone: true,
      detail: `the producer now says that it is ${meaning}`,
      value,
    },
  ];
}
