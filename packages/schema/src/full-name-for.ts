import { ReadsetError, unknownName } from '@readset/contract';

/** The one of `fullNames` that a user's `type` means: itself, or else the only one that ends with it. */
export function fullNameFor(wanted: string, fullNames: string[], what: 'type' | 'message', file: string): string {
  const [match, rival] = fullNames.includes(wanted)
    ? [wanted]
    : fullNames.filter((name) => name.endsWith(`.${wanted}`));
  if (match === undefined) throw unknownName(`${what} in ${file}`, wanted, fullNames);
  if (rival === undefined) return match;
  throw new ReadsetError('usage', `${file}: "${wanted}" may be ${match} or ${rival}. Give the full name.`);
}
