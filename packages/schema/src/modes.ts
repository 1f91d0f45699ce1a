import { unknownName } from '@readset/contract';

export const MODES = [
  'BACKWARD',
  'BACKWARD_TRANSITIVE',
  'FORWARD',
  'FORWARD_TRANSITIVE',
  'FULL',
  'FULL_TRANSITIVE',
  'NONE',
] as const;

export type Mode = (typeof MODES)[number];

/** Takes any letter case, and `-` for `_`. */
export function parseMode(text: string): Mode {
  const spelt = text.trim().toUpperCase().replace(/[-\s]/g, '_');
  const mode = MODES.find((known) => known === spelt);
  if (!mode) throw unknownName('mode', text, MODES);
  return mode;
}
