import { distinct } from '../distinct';
import type { Evidence } from '../evidence';
import type { VersionSummary } from '../fleet';
import type { Scene } from '../scene/scene';
import { isSameVersion } from '../versions';
import type { Judged } from './judge-pairings';
import { excuse, problemOf, type Ruling } from './ruling';

/** A rollback is not blocked by a risk that was live before: one that judging it among its old neighbours also finds. */
export async function excuseRollback(
  { fleet }: Evidence,
  scene: Scene,
  candidate: VersionSummary,
  judged: Judged[],
  judgeIn: (past: Scene) => Promise<Judged[]>,
): Promise<Judged[]> {
  const isBlockingRisk = ({ blocking, severity }: Ruling): boolean => blocking && severity === 'risk';
  const risks = judged.flatMap(({ rulings }) => rulings).filter(isBlockingRisk);
  if (risks.length === 0) return judged;
  const { environment, now } = scene;
  const stay =
    scene.live.findLast(({ kind, version }) => kind !== 'claim' && isSameVersion(version, candidate)) ??
    (await fleet.lastStay(environment, candidate));
  if (!stay) return judged;

  const until = stay.until ?? now;
  const applications = distinct(risks.flatMap(({ counterpart }) => counterpart ?? []));
  const neighbours = await fleet.staysDuring({ environment, applications }, stay.since, until);
  const past = await judgeIn({
    ...scene,
    live: neighbours.sort((a, b) => b.since - a.since),
    formerProducers: scene.formerProducers.filter((former) => former.until <= until),
    formerConsumers: scene.formerConsumers.filter((former) => former.until <= until),
    heads: [],
  });
  const wasLive = new Set(past.flatMap(({ rulings }) => rulings).map(problemOf));
  return judged.map(({ pairing, rulings }) => ({
    pairing,
    rulings: rulings.map((ruling) =>
      isBlockingRisk(ruling) && wasLive.has(problemOf(ruling)) ? excuse(ruling, 'not-introduced') : ruling,
    ),
  }));
}
