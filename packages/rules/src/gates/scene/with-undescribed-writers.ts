import { distinct, distinctBy } from '../distinct';
import type { EndedStay, Fleet } from '../fleet';
import { describes, writes } from '../versions';
import { retainedSince } from './retention';
import type { Scene } from './scene';

/**
 * One former version speaks for all that had the same schema. Where a topic has none, each version may have written
 * anything, so each whose records remain is listed.
 */
export async function withUndescribedWriters(fleet: Fleet, scene: Scene, topics: string[]): Promise<Scene> {
  const { environment, now, formerProducers } = scene;
  const ended: EndedStay[] = [];
  for (const topic of topics) {
    const applications = formerProducers
      .filter(({ version }) => writes(version, topic) && !describes(version.offer, topic))
      .map(({ version }) => version.application);
    if (applications.length === 0) continue;
    const scope = { environment, applications: distinct(applications) };
    for (const { until, ...stay } of await fleet.staysDuring(scope, retainedSince(scene, topic), now)) {
      if (until !== undefined) ended.push({ ...stay, until });
    }
  }
  if (ended.length === 0) return scene;
  const lastFirst = [...formerProducers, ...ended].sort((a, b) => b.until - a.until);
  return { ...scene, formerProducers: distinctBy(lastFirst, ({ version }) => [version.application, version.version]) };
}
