import { distinct } from '../distinct';
import type { Fleet, Head, VersionSummary } from '../fleet';
import { distinctVersions, nameOf, topicsWrittenBy } from '../versions';
import { consumersIn, type Party } from './party';
import { loadScene, type Scene, settledIn } from './scene';

/** A producer's consumers, wherever they are. */
export interface Survey {
  scenes: Scene[];
  knownConsumers: string[];
  /** The versions of the known consumers that are live, have lately left, or head a main branch and are live nowhere. */
  consumers: Party[];
  /** Nothing shows who consumes. Consumers that have come and gone show that nobody does any more. */
  isBlank: boolean;
}

/** `named` are consumers that will be judged in place of those found. */
export async function surveyConsumers(
  fleet: Fleet,
  producerVersions: VersionSummary[],
  now: number,
  named: VersionSummary[] = [],
): Promise<Survey> {
  const subjects = producerVersions.map((version) => ({ ...version, contracts: [] }));
  const knownConsumers = await fleet.consumersOf(
    distinct(subjects.map(({ application }) => application)),
    distinct(subjects.flatMap(topicsWrittenBy)),
  );
  const heads = await fleet.mainHeads(knownConsumers, 'consumer');
  const scenes: Scene[] = [];
  for (const environment of await fleet.environments()) {
    scenes.push(await loadScene(fleet, environment, subjects, now, [...heads, ...named]));
  }
  const known = new Set(knownConsumers);
  const consumers = scenes.flatMap(consumersIn).filter(({ version }) => known.has(version.application));
  const live = new Set(
    consumers.filter(({ standing }) => standing !== 'departed').map(({ version }) => nameOf(version)),
  );
  for (const head of heads) {
    if (live.has(nameOf(head)) || (await isSpent(fleet, scenes, head))) continue;
    consumers.push({ version: head, standing: 'head' });
  }
  const isBlank = consumers.length === 0 && !(await anyHasLeft(fleet, knownConsumers, now));
  return { scenes, knownConsumers, consumers, isBlank };
}

/** A version on no branch counts as what comes next only until it has come and gone. */
async function isSpent(fleet: Fleet, scenes: Scene[], head: Head): Promise<boolean> {
  if (!head.standsIn) return false;
  for (const { environment } of scenes) if (await fleet.lastStay(environment, head)) return true;
  return false;
}

async function anyHasLeft(fleet: Fleet, applications: string[], now: number): Promise<boolean> {
  return (await fleet.endedSince({ applications }, -Infinity, now)).length > 0;
}

/** What is deployed or released in any environment, newest first. */
export async function deployedVersions(fleet: Fleet, applications: string[], now: number): Promise<VersionSummary[]> {
  const live = await fleet.live({ applications }, now);
  return distinctVersions(settledIn({ live: live.sort((a, b) => b.since - a.since) }));
}
