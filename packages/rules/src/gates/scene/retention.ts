import type { Stay, VersionSummary } from '../fleet';
import { topicsWrittenBy, writes } from '../versions';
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
  if (live.length > 0) return Math.max(...live);
  const former = scene.formerProducers.filter(({ version }) => writes(version, topic));
  // Producers that were claimed or retired together left at one moment.
  const last = declaredBy(former.filter(({ until }) => until === former[0]?.until));
  return last.length > 0 ? Math.max(...last) : undefined;
}

/** No retention of these topics is longer than this, whichever of the `coming` versions is deployed. */
export function longestRetention(settled: VersionSummary[], coming: VersionSummary[], topics: string[]): number {
  const declared = [...settled, ...coming].flatMap(({ offer }) => offer?.topics ?? []);
  const wanted = new Set(topics);
  const supplied = new Set(settled.flatMap(topicsWrittenBy));
  // Where nobody writes a topic now, its last producer may have left at any time.
  if (topics.some((topic) => !supplied.has(topic))) return Infinity;
  return declared
    .filter(({ name }) => wanted.has(name))
    .reduce((longest, { retentionMs = Infinity }) => Math.max(longest, retentionMs), 0);
}

/** When the oldest record that can still be read may have been written. */
export function retainedSince(scene: Scene, topic: string): number {
  return Math.max(scene.now - (retentionOf(scene, topic) ?? 0), scene.lastPurges.get(topic) ?? -Infinity);
}
