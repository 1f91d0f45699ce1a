import { formatOf, type Type } from '@readset/schema';
import { readsByTag } from '../walk/branch-needs';
import { routeToBranch } from '../walk/branch-stops';
import { byNameMisreadings } from './by-name-misreadings';
import { driftDoubts } from './drift-doubts';
import { meaningDoubts } from './meaning-doubts';
import { type Doubt, doubtOf, type Problem } from '../problem';
import { decodesThroughReader, type Reading } from '../reads/reading';
import { replacedSymbolDoubts } from './replaced-symbol-doubts';
import { allowsNull, branchesOf, counterpartOf, shapeOf } from '../shapes';
import type { ValueStop } from '../walk/stops';
import { symbolDoubts } from './symbol-doubts';

/** Whether a value that the consumer needs arrives with the type and the meaning that it expects. */
export function valueProblems(stop: ValueStop, reading: Reading): Problem[] {
  const { need, types, variant } = stop;
  return branchesOf(types.writer).flatMap((writer) =>
    branchDoubts(stop, writer, reading).map(({ value, ...doubt }) => ({
      path: need.path,
      need,
      variant,
      place: stop.field?.place ?? writer.place,
      witness: { route: routeToBranch(stop, writer), leaf: value },
      ...doubt,
    })),
  );
}

function branchDoubts(stop: ValueStop, writer: Type, reading: Reading): Doubt[] {
  const { need, types } = stop;
  const isResolved = decodesThroughReader(reading) && types.reader !== undefined;
  // A null that the decoder can't take is already a decoding failure.
  if (writer.kind === 'null') return isResolved && !allowsNull(types.reader) ? [] : nullDoubts(stop);
  const retagged = isResolved ? [] : tagDoubts(stop, writer);
  // The value inside a wrapper has a stop of its own.
  if (retagged.length > 0 || readsByTag(need, isResolved ? types.reader : types.writer)) return retagged;
  const doubts = ownSchemaDoubts(stop, writer, reading) ?? [
    ...byNameMisreadings(stop, writer, reading),
    ...meaningDoubts(counterpartOf(writer, types.reader), counterpartOf(writer, types.before), writer),
  ];
  return doubts.length > 0 ? doubts : driftDoubts(stop, writer, reading);
}

/** Undefined where the consumer's own schema has no say in this value. */
function ownSchemaDoubts(stop: ValueStop, writer: Type, reading: Reading): Doubt[] | undefined {
  const { types } = stop;
  const decoding = reading.resolution?.decoding;
  if (!decoding || decoding === 'writer' || !types.reader || types.reader.kind === 'any') return undefined;
  const format = formatOf(reading.format);
  const before = counterpartOf(writer, types.before);
  const byBranch = format.readerBranchesFor(branchesOf(types.reader), writer, decoding).map((reader) => [
    ...format.misreadings(reader, writer, decoding).map(doubtOf),
    ...meaningDoubts(reader, before, writer),
    // Where its schema lists no symbols, its examples may.
    ...(reader.kind !== 'enum' && shapeOf(reader) === shapeOf(writer) ? symbolDoubts(stop, writer, reading) : []),
  ]);
  if (byBranch.length === 0) {
    const detail = `the producer may send ${writer.label} where it expects ${types.reader.label}`;
    return [{ rule: 'type-changed', detail }];
  }
  if (byBranch.flat().some(({ rule }) => rule === 'symbol-defaulted')) {
    return [...byBranch.flat(), ...replacedSymbolDoubts(stop, writer, reading)];
  }
  // A JSON value needs only one branch that takes it.
  return !decodesThroughReader(reading) && byBranch.some(({ length }) => length === 0) ? [] : byBranch.flat();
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
