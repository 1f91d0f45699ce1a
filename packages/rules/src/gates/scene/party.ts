import type { Head, Stay, VersionSummary } from '../fleet';
import type { Scene } from './scene';

/** A version that a candidate answers to, and why it does. */
export type Party = { version: VersionSummary } & (
  | { standing: 'live' | 'claimed' | 'candidate'; scene: Scene }
  /** The head of its main branch. */
  | { standing: 'head'; version: Head; scene?: Scene }
  /** The question names it. */
  | { standing: 'named'; scene?: undefined }
  /** A consumer that has left, and may be within a grace period. */
  | { standing: 'departed'; scene: Scene; leftAt: number }
  /** A producer that has left records in the topic, which expire at `until`, or never. */
  | { standing: 'retained'; scene: Scene; leftAt: number; topic: string; until: number }
);

export function partyOf(scene: Scene, { version, kind }: Stay): Party {
  return { version, standing: kind === 'claim' ? 'claimed' : 'live', scene };
}

/** Everyone who may consume in the scene: what is live, and what has lately left. */
export function consumersIn(scene: Scene): Party[] {
  return [
    ...scene.live.map((stay) => partyOf(scene, stay)),
    ...scene.formerConsumers.map(
      ({ version, until }): Party => ({ version, standing: 'departed', scene, leftAt: until }),
    ),
  ];
}
