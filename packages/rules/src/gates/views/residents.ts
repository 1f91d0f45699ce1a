import { distinct } from '../distinct';
import type { Fleet, VersionSummary } from '../fleet';
import { settledIn } from '../scene/scene';
import { distinctVersions, topicsWrittenBy } from '../versions';

/** An application, and what it does in one environment. */
export interface Resident {
  application: string;
  /** What is deployed or released there, newest first. Empty when it is elsewhere, or nowhere. */
  versions: VersionSummary[];
  /** The topics that those versions write. */
  writes: string[];
  /** The producers that their contracts name. */
  dependsOn: string[];
}

/** Every application, by name. It compares nothing, so it is quick on a fleet of any size. */
export async function residents(fleet: Fleet, environment: string, now: Date): Promise<Resident[]> {
  const applications = await fleet.applications();
  const live = (await fleet.live({ applications, environment }, now.getTime())).sort((a, b) => b.since - a.since);
  const byName = new Map<string, VersionSummary[]>(applications.map((name) => [name, []]));
  for (const version of distinctVersions(settledIn({ live }))) byName.get(version.application)?.push(version);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...byName]
    .sort(([a], [b]) => compare(a, b))
    .map(([application, versions]) => ({
      application,
      versions,
      writes: distinct(versions.flatMap(topicsWrittenBy)),
      dependsOn: distinct(versions.flatMap(({ contracts }) => contracts.map(({ producer }) => producer))),
    }));
}
