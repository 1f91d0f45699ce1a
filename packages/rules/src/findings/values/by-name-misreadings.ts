import { EACH_ITEM, parsePath } from '@readset/contract';
import { formatOf, type Type } from '@readset/schema';
import { examplesAt } from '../reads/examples-at';
import type { Need } from '../reads/need';
import { type Doubt, doubtOf } from '../problem';
import { isJsonFormat, type Reading, type Shown } from '../reads/reading';
import { branchesOf, counterpartOf, fieldAt, shapeOf } from '../shapes';
import type { ValueStop } from '../walk/stops';
import { symbolDoubts } from './symbol-doubts';

const WRAPPER = /^google\.protobuf\.\w+Value$/;

/**
 * For code that is handed the writer's own values. What it expects is told by its schema if it has one, else by
 * its examples, else by what the producer sent before.
 */
export function byNameMisreadings(stop: ValueStop, writer: Type, reading: Reading): Doubt[] {
  const { need, types } = stop;
  const shown = shownAt(need, reading);
  const known = [types.reader, types.before].find((type) => type !== undefined && type.kind !== 'any');
  if (writer.kind === 'any') {
    return known ? [{ rule: 'values-widened', detail: "the producer's schema no longer says what it holds" }] : [];
  }
  if (tagsOf(types.writer) && known && !tagsOf(known)) {
    return [
      {
        rule: 'type-changed',
        detail: `the decoder now wraps it in an object that names its branch of ${types.writer.label}`,
      },
    ];
  }

  const fits = (type: Type): boolean => {
    if (types.reader && known === types.reader) return counterpartOf(type, known) !== undefined;
    // The examples of one variant don't vouch for another that comes to have its type.
    if (known && stop.cousins.length > 0 && shown.kinds.size > 1 && !counterpartOf(type, known)) return false;
    if (shown.kinds.size > 0) return fitsExamples(type, shown, types.before, reading);
    return !known || counterpartOf(type, known) !== undefined;
  };
  if (!fits(writer)) {
    const isUnshown = shown.kinds.size > 0 && !types.reader && !fitsExamples(writer, shown, types.before, reading);
    const expected = isUnshown ? [...shown.kinds].join(' or ') : known?.label;
    const isOneOfSeveral = [...branchesOf(types.writer), ...stop.cousins].some(
      (other) => other.kind !== 'null' && fits(other),
    );
    const isNew = known !== undefined && !counterpartOf(writer, known);
    const detail = `the producer ${isOneOfSeveral ? 'may send' : 'sends'} ${writer.label} where it expects ${expected}`;
    return [{ rule: isOneOfSeveral && !isNew ? 'values-widened' : 'type-changed', detail, instance: shapeOf(writer) }];
  }

  const earlier = counterpartOf(writer, known);
  const spelling = reading.format === 'protobuf' && known ? protobufDoubts(known, writer, shown) : undefined;
  if (spelling) return spelling;
  if (earlier?.kind === 'list' && isJsonFormat(reading)) {
    // Only the format knows the positions of a tuple.
    const misreadings = formatOf('json-schema').misreadings(earlier, writer, 'resolve');
    return misreadings.filter(({ rule }) => rule === 'type-changed').map(doubtOf);
  }
  const unknown = symbolDoubts(stop, writer, reading);
  if (unknown.length > 0) return unknown;
  const expectsWhole = shown.kinds.has('integer') && !shown.kinds.has('number');
  if (writer.kind === 'number' && (earlier?.kind === 'integer' || expectsWhole) && !hasSeenFraction(need, reading)) {
    return [
      { rule: 'values-widened', detail: 'the producer may send a fraction where it expects an integer', value: 0.5 },
    ];
  }
  return [];
}

/** Where what JavaScript's Protobuf decoders hand over differs from what the types suggest. */
function protobufDoubts(earlier: Type, writer: Type, shown: Shown): Doubt[] | undefined {
  if (earlier.kind === 'integer' && writer.kind === 'integer' && is64Bit(earlier) !== is64Bit(writer)) {
    const detail = `it is now ${writer.label}, and most decoders give a 64-bit integer as another type than a 32-bit one`;
    return [{ rule: 'type-changed', severity: 'risk', producersAlone: true, detail }];
  }
  if (earlier.kind !== 'enum' || !takesNumbers(shown)) return undefined;
  return formatOf('protobuf').misreadings(earlier, writer, 'resolve').map(doubtOf);
}

function hasSeenFraction({ path, exact = [] }: Need, reading: Reading): boolean {
  return [...exact, ...examplesAt(parsePath(path), reading)].some(
    (value) => typeof value === 'number' && value % 1 !== 0,
  );
}

function takesNumbers({ kinds }: Shown): boolean {
  return kinds.has('number') || kinds.has('integer');
}

function is64Bit({ label }: Type): boolean {
  return label.endsWith('64');
}

function tagsOf(type: Type): string[] | undefined {
  return type.kind === 'union' ? type.tags : undefined;
}

function shownAt(need: Need, reading: Reading): Shown {
  const nothing: Shown = { kinds: new Set(), values: new Set() };
  if (need.isBorrowed) return nothing;
  const shown = reading.shown.get(need.path) ?? nothing;
  const [step] = [...need.children].find(([, child]) => child.isRead) ?? [];
  if (shown.kinds.size > 0 || step === undefined) return shown;
  return { ...shown, kinds: new Set([step === EACH_ITEM ? 'array' : 'object']) };
}

function fitsExamples(type: Type, shown: Shown, before: Type | undefined, reading: Reading): boolean {
  const { format } = reading;
  const shape = shapeOf(type);
  if (shown.kinds.has(shape) || (shape === 'number' && shown.kinds.has('integer'))) return true;
  if (isJsonFormat(reading) || (before && !counterpartOf(type, before))) return false;
  // Decoders of binary formats differ in how they spell these, and so do people's examples.
  if (type.kind === 'enum') return format === 'protobuf' && takesNumbers(shown);
  const wrapped = WRAPPER.test(type.label) && (before ?? type).label === type.label && fieldAt(type, 'value');
  if (wrapped) return fitsExamples(wrapped.type, shown, undefined, reading);
  if (type.meaning?.startsWith('decimal') && shown.kinds.has('number')) return true;
  if (!shown.kinds.has('string')) return false;
  const allMatch = (pattern: RegExp): boolean =>
    [...shown.values].every((value) => typeof value !== 'string' || pattern.test(value));
  if (type.meaning && /time|date/i.test(type.meaning)) return allMatch(/^\d{4}-\d\d-\d\d/);
  return type.kind === 'bytes' || (format === 'protobuf' && is64Bit(type) && allMatch(/^-?\d+$/));
}
