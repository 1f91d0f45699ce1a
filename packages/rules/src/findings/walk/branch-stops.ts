import { formatOf, type Route, type Type } from '@readset/schema';
import { readsByTag, taggedNeed } from './branch-needs';
import { decodesThroughReader, type Reading } from '../reads/reading';
import { branchesOf, counterpartOf } from '../shapes';
import type { ValueStop } from './stops';

interface BranchStop {
  branch: ValueStop;
  /** The code takes it as `{ [tag]: value }`, so the value inside has a need of its own. */
  isWrapped: boolean;
}

export function routeToBranch({ route, types }: ValueStop, branch: Type): Route {
  return branch === types.writer ? route : [...route, { branch }];
}

/** Each of the writer's branches but null, with each of the reader's that may receive it. */
export function branchStops(stop: ValueStop, reading: Reading): BranchStop[] {
  const { need, types, field, cousins } = stop;
  const decoding = types.reader && decodesThroughReader(reading) ? reading.resolution?.decoding : undefined;
  const earlierRecords: Type[] = branchesOf(types.before).filter(({ kind }) => kind === 'record');

  return branchesOf(types.writer).flatMap((writer) => {
    if (writer.kind === 'null') return [];
    const before = counterpartOf(writer, types.before);
    const route = routeToBranch(stop, writer);
    const variant =
      before && earlierRecords.length > 1 ? `${stop.variant}/${earlierRecords.indexOf(before)}` : stop.variant;
    const readers = decoding
      ? formatOf(reading.format).readerBranchesFor(branchesOf(types.reader), writer, decoding)
      : [counterpartOf(writer, types.reader)];

    return readers.map((reader) => {
      // The wrappers are those of the schema that the values last passed through.
      const [union, own] = decoding && reader ? [types.reader, reader] : [types.writer, writer];
      const isWrapped = readsByTag(need, union);
      const inner = isWrapped ? taggedNeed(need, union, own) : need;
      return { branch: { need: inner, types: { reader, before, writer }, field, route, variant, cousins }, isWrapped };
    });
  });
}
