import type { Advice } from '../format';
import { type Member, type NumberedType, numberedTypes } from './numbered-types';
import type { NamedType, ProtoSchema } from './proto-model';

const NO_VALUE = /(?:^|_)(?:UNSPECIFIED|UNKNOWN|UNSET|UNDEFINED|UNRECOGNI[SZ]ED|INVALID|NONE|NULL|NOT_SET)(?:_|$)/i;

/** A wider gap is a numbering plan, such as a block for each group of fields. */
const WIDEST_SUSPECT_GAP = 3;

export function advice(schema: ProtoSchema, previous?: ProtoSchema): Advice[] {
  return numberedTypes(schema).flatMap((numbered) => [
    ...unreservedNumbers(numbered, previous?.types.get(numbered.type.label)),
    ...meaningfulZero(numbered),
  ]);
}

function unreservedNumbers({ type, pathOf }: NumberedType, earlier: NamedType | undefined): Advice[] {
  const isFree = (number: number): boolean =>
    !type.byNumber.has(number) &&
    !type.reservedNumbers.has(number) &&
    !(type.kind === 'record' && type.extensionNumbers.has(number));
  const suspects = new Set([...(earlier?.byNumber.keys() ?? []), ...gapsIn(type)]);
  return [...suspects].filter(isFree).map((number) => {
    const removed: Member | undefined = earlier?.byNumber.get(number);
    const what = removed
      ? `${removed.name} was removed from ${type.label}`
      : `${type.label} skips the number ${number}`;
    return {
      rule: 'number-not-reserved',
      path: pathOf(removed),
      detail: `${what}, and nothing stops its reuse; add "reserved ${number};"`,
      place: type.place,
    };
  });
}

/** Enums are often numbered after codes from elsewhere, so their gaps say nothing. */
function gapsIn(type: NamedType): number[] {
  if (type.kind === 'enum') return [];
  const numbers = [...type.byNumber.keys()].sort((a, b) => a - b);
  return numbers.flatMap((number, index) => {
    const first = (numbers[index - 1] ?? 0) + 1;
    return number - first > WIDEST_SUSPECT_GAP
      ? []
      : Array.from({ length: number - first }, (_item, offset) => first + offset);
  });
}

function meaningfulZero({ type, pathOf }: NumberedType): Advice[] {
  const first = type.kind === 'enum' ? type.values[0] : undefined;
  if (!first || NO_VALUE.test(first.name.replace(/([a-z])([A-Z])/g, '$1_$2'))) return [];
  const detail = `an unset ${type.label} reads as ${first.name}, which passes for real data; make its first value UNSPECIFIED`;
  return [{ rule: 'enum-without-default', path: pathOf(first), detail, place: first.place }];
}
