import type { Json } from '@readset/contract';
import type { Type } from '@readset/schema';

const INT_RANGE = 2 ** 31;

/**
 * Whether a reader with these Avro types takes a value that its own decoder has not seen: one from JSON Lines, or
 * one decoded with the writer's schema alone. Without `isResolved`, no enum default stands in and no int is too small.
 */
export function avroAdmits(branches: Type[], isResolved: boolean): (value: Json) => boolean {
  const forText = branches.filter(({ kind }) => kind === 'enum' || kind === 'string' || kind === 'bytes');
  const forNumbers = branches.filter(({ kind }) => kind === 'integer' || kind === 'number');
  const takesText = (type: Type, text: string): boolean =>
    type.kind !== 'enum' ||
    type.symbols.includes(text) ||
    (isResolved && 'defaultSymbol' in type && type.defaultSymbol !== undefined);
  const takesNumber = ({ label }: Type, number: number | bigint): boolean =>
    !isResolved || label !== 'int' || (number >= -INT_RANGE && number < INT_RANGE);

  return (value) => {
    if (typeof value === 'string') return forText.length === 0 || forText.some((type) => takesText(type, value));
    if (typeof value !== 'number' && typeof value !== 'bigint') return true;
    return forNumbers.length === 0 || forNumbers.some((type) => takesNumber(type, value));
  };
}
