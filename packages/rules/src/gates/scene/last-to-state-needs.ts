import { distinctBy } from '../distinct';
import type { Fleet, Scope, VersionSummary } from '../fleet';
import { statesNeeds } from '../versions';

/** Of each application, the last version to leave that said what it consumes. */
export async function lastToStateNeeds(fleet: Fleet, scope: Scope, now: number): Promise<VersionSummary[]> {
  const ended = await fleet.endedSince(scope, -Infinity, now);
  return distinctBy(
    ended.filter(({ kind, version }) => kind !== 'claim' && statesNeeds(version)),
    ({ version }) => [version.application],
    (a, b) => a.until >= b.until,
  ).map(({ version }) => version);
}
