import { unknownName } from '@readset/contract';

/** A misspelt option would quietly change what a contract means. */
export function refuseUnknown(options: object, known: string[], owner: string): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName(`option of ${owner}`, unknown, known);
}
