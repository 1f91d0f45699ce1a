import type { Spot } from './files/spot';

const HOLDERS = new Set(['schemas', '$defs', 'definitions']);

/** The name under which a schema is defined, if it is not written in place. */
export function definitionName({ parent, key }: Spot): string | undefined {
  return parent && HOLDERS.has(parent.key) ? key : undefined;
}
