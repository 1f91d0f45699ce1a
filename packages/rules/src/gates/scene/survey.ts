import { distinct } from '../distinct';
import type { Fleet, VersionSummary } from '../fleet';
import { distinctVersions, isSameVersion } from '../versions';
import { consumersIn, type Party } from './party';
import { loadScene, type Scene, settledIn } from './scene';

/** A producer's consumers, wherever they are. */
export interface Survey {
  scenes: Scene[];
  knownConsumers: string[];
  /** The versions of the known consumers that are live, have lately left, or head a main branch and are live nowhere. */
  consumers: Party[];
}

export async function surveyConsumers(fleet: Fleet, producerVersions: VersionSummary[], now: number): Promise<Survey> {
  const subjects = producerVersions.map((version) => ({ ...version, contracts: [] }));
  const scenes: Scene[] = [];
  for (const environment of await fleet.environments()) scenes.push(await loadScene(fleet, environment, subjects, now));
  const knownConsumers = distinct(scenes.flatMap((scene) => scene.knownConsumers));
  const placed = scenes.flatMap(consumersIn).filter(({ version }) => knownConsumers.includes(version.application));
  const heads = (await fleet.mainHeads(knownConsumers, 'consumer'))
    .filter((head) => !placed.some(({ standing, version }) => standing !== 'departed' && isSameVersion(version, head)))
    .map((version): Party => ({ version, standing: 'head' }));
  return { scenes, knownConsumers, consumers: [...placed, ...heads] };
}

/** What is deployed or released in any environment, newest first. */
export async function deployedVersions(fleet: Fleet, applications: string[], now: number): Promise<VersionSummary[]> {
  const live = await fleet.live({ applications }, now);
  return distinctVersions(settledIn({ live: live.sort((a, b) => b.since - a.since) }));
}
