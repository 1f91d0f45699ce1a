import type { Stay, VersionSummary } from '../fleet';
import type { Scene } from './scene';

/** Infinity is forever, and undefined means that the version doesn't write the topic. */
export function declaredRetention({ offer }: VersionSummary, topic: string): number | undefined {
  const declared = offer?.topics.find(({ name }) => name === topic);
  return declared && (declared.retentionMs ?? Infinity);
}

/** The longest that the topic's live producers declare, else the last declared. */
export function retentionOf(scene: Scene, topic: string): number | undefined {
  const declaredBy = (stays: Stay[]): number[] =>
    stays.flatMap(({ version }) => declaredRetention(version, topic) ?? []);
  const live = declaredBy(scene.live);
  return live.length > 0 ? Math.max(...live) : declaredBy(scene.formerProducers)[0];
}

/** When the oldest record that can still be read may have been written. */
export function retainedSince(scene: Scene, topic: string): number {
  return Math.max(scene.now - (retentionOf(scene, topic) ?? 0), scene.lastPurges.get(topic) ?? -Infinity);
}
