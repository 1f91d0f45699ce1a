import type { Stay, VersionSummary } from '../fleet';
import { isSameVersion } from '../versions';
import type { Scene } from '../scene/scene';

/** The scene once every instance of the application runs this version. Its supported releases stay. */
export function afterDeploying(scene: Scene, version: VersionSummary): Scene {
  const { environment, now } = scene;
  const ends = (stay: Stay): boolean =>
    stay.kind === 'deployment'
      ? stay.version.application === version.application
      : stay.kind === 'claim' && isSameVersion(stay.version, version);
  const ended = scene.live.filter(ends).map((stay) => ({ ...stay, until: now }));
  return {
    ...scene,
    live: [{ environment, version, kind: 'deployment', since: now }, ...scene.live.filter((stay) => !ends(stay))],
    formerProducers: [...ended, ...scene.formerProducers],
    formerConsumers: [...ended, ...scene.formerConsumers],
    heads: scene.heads.filter(({ application }) => application !== version.application),
  };
}
