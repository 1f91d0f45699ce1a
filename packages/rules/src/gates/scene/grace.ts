import type { VersionSummary } from '../fleet';
import { declaredRetention, retentionOf } from './retention';
import type { Scene } from './scene';

const DEFAULT_GRACE_MS = 7 * 24 * 60 * 60 * 1000;

/** For how long a consumer that has left still holds on to what it used of this channel, which `producer` may have dropped. */
export function graceOf(
  scene: Scene,
  producer: VersionSummary,
  channel: string,
  earlier: VersionSummary[] = [],
): number {
  const [declared] = [producer, ...earlier].flatMap((version) => declaredRetention(version, channel) ?? []);
  return producer.offer?.graceMs ?? graceFor(retentionOf(scene, channel) ?? declared);
}

/** No grace period on HTTP or on these topics, as any of these versions sets it, is longer than this. */
export function longestGrace(versions: VersionSummary[], topics: string[]): number {
  let longest = DEFAULT_GRACE_MS;
  for (const { offer } of versions) {
    const retentions = offer?.topics.filter(({ name }) => topics.includes(name)).map((each) => each.retentionMs) ?? [];
    longest = Math.max(longest, offer?.graceMs ?? 0, ...retentions.map(graceFor));
  }
  return longest;
}

function graceFor(retention: number | undefined): number {
  return retention === undefined || retention === Infinity ? DEFAULT_GRACE_MS : retention;
}
