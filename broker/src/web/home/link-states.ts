import type { LinkState } from '@readset/rules';
import type { Tone } from '../parts/status';

/** The gravest comes first. `sign` marks the link in the graph. */
export const LINK_STATES: Record<LinkState, { tone: Tone; word: string; sign?: string }> = {
  broken: { tone: 'bad', word: 'broken', sign: '✕' },
  'at-risk': { tone: 'warn', word: 'at risk', sign: '!' },
  unknown: { tone: 'unknown', word: 'unknown', sign: '?' },
  sound: { tone: 'good', word: 'sound' },
};
