import { nearestNames, ReadsetError } from '@readset/contract';

/** An unknown name, with links to the pages that may have been meant. */
export class Misspelling extends ReadsetError {
  readonly suggestions: { name: string; url: string }[];

  constructor(kind: string, name: string, known: string[], urlOf: (name: string) => string) {
    super('unknown-name', `There is no ${kind} named “${name}”.`);
    this.suggestions = nearestNames(name, known).map((near) => ({ name: near, url: urlOf(near) }));
  }
}

export function requireKnown(kind: string, name: string, known: string[], urlOf: (name: string) => string): void {
  if (!known.includes(name)) throw new Misspelling(kind, name, known, urlOf);
}
