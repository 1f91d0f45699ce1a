import type { VersionSummary } from '../fleet';
import { writes } from '../versions';
import { type Scene, settledIn } from './scene';

/** The settled versions that write the topic, and whose application has no claim or candidate that would stop. */
export function steadyWriters(scene: Scene, topic: string, candidates: VersionSummary[]): VersionSummary[] {
  const coming = [...candidates, ...scene.live.filter(({ kind }) => kind === 'claim').map(({ version }) => version)];
  const stopping = coming.filter((version) => !writes(version, topic)).map(({ application }) => application);
  return settledIn(scene).filter((version) => writes(version, topic) && !stopping.includes(version.application));
}

/** The heads and the candidates of the producers that have yet to come to the environment. */
export function newcomersTo(scene: Scene, candidates: VersionSummary[]): VersionSummary[] {
  const heads = scene.heads.filter(({ application }) => !candidates.some((each) => each.application === application));
  return [...candidates, ...heads].filter(
    ({ application }) => !scene.firstArrivals.has(application) && settledIn(scene, application).length === 0,
  );
}
