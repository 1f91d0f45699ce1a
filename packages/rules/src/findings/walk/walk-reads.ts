import { EACH_ITEM } from '@readset/contract';
import type { Type } from '@readset/schema';
import { branchStops } from './branch-stops';
import { itemStops, memberStops } from './element-stops';
import { fieldStops } from './field-stops';
import { firstVisits } from './first-visits';
import { decodesThroughReader, type Reading, type Sides } from '../reads/reading';
import type { Stops, ValueStop } from './stops';
import { variantNeed } from './variant-need';

/** Follows one interaction's reads down the three schemas at once, and lists where each lands. */
export function walkReads(reading: Reading): Stops {
  const stops: Stops = { values: [], fields: [], objects: [] };
  const isFirstVisit = firstVisits();
  const isResolved = decodesThroughReader(reading);

  /** A need that no recording lists is the same at every path to a type, and may never end. */
  function isRepeat({ need, types: { reader, before, writer } }: ValueStop): boolean {
    const isOpenEnded = need.derived !== undefined && need.children.size === 0;
    return isOpenEnded && !isFirstVisit(`${need.derived} ${Boolean(need.whole)}`, reader, before, writer);
  }

  /** `unions` holds the types of which the stop's are branches. */
  function enter(stop: ValueStop, unions: Sides<Type>): void {
    const { reader, before, writer } = stop.types;
    // Protobuf reads a single value as a list of one.
    const kind = isResolved && reader?.kind === 'list' ? 'list' : writer.kind;
    if (isResolved && reader && reader.kind !== kind) return;
    if (kind === 'list') stops.values.push(...itemStops(stop));

    const wantsList = stop.need.children.size === 1 && stop.need.children.has(EACH_ITEM);
    if ((kind !== 'record' && kind !== 'map') || wantsList) return;
    const { need, variants: siblings } = variantNeed(stop.need, unions.writer, writer, before);
    const variants = [...siblings, ...stop.cousins.filter(({ kind }) => kind === 'record')];
    const object = { ...stop, need, cousins: variants.filter((variant) => variant !== writer) };
    const fields = fieldStops(object, { variants, unions }, reading);
    stops.objects.push(object);
    for (const field of fields) stops.fields.push(field);
    for (const value of memberStops(object, fields)) stops.values.push(value);
  }

  if (reading.fields.length > 0 || reading.mentions.size > 0) {
    stops.values.push({
      need: reading.need,
      types: reading.roots,
      route: [],
      variant: reading.variant ?? '',
      cousins: [],
    });
  }
  // The list grows as it is walked, breadth first, so that a shared type is met at its shortest path.
  for (const stop of stops.values) {
    if (isRepeat(stop)) continue;
    for (const { branch, isWrapped } of branchStops(stop, reading)) {
      if (isWrapped) stops.values.push(branch);
      else enter(branch, stop.types);
    }
  }
  return stops;
}
