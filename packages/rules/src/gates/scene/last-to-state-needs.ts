import type { Fleet, Scope, VersionSummary } from '../fleet';
import { concerns, statesNeeds } from '../versions';

/** Of each application, the last version to leave that said what it consumes, where that included one of the producers. */
export async function lastToStateNeeds(
  fleet: Fleet,
  scope: Scope,
  producers: VersionSummary[],
  now: number,
): Promise<Map<string, VersionSummary>> {
  const ended = await fleet.endedSince(scope, -Infinity, now);
  const last = new Map(
    ended
      .filter(({ kind, version }) => kind !== 'claim' && statesNeeds(version))
      .sort((a, b) => a.until - b.until)
      .map(({ version }) => [version.application, version]),
  );
  const isConsumer = ({ contracts }: VersionSummary): boolean =>
    contracts.some((contract) => producers.some((producer) => concerns(contract, producer)));
  return new Map([...last].filter(([, version]) => isConsumer(version)));
}
