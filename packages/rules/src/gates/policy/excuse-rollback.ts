import { distinct } from '../distinct';
import type { Evidence } from '../evidence';
import type { Stay, VersionSummary } from '../fleet';
import type { Scene } from '../scene/scene';
import { isSameVersion } from '../versions';
import type { Judged } from './judge-pairings';
import { excuse, problemOf, type Ruling } from './ruling';

/**
 * A rollback is not blocked by a risk that was live before: one that is also found by judging that version, or any
 * that followed it, among its neighbours of the time.
 */
export async function excuseRollback(
  { fleet }: Evidence,
  scene: Scene,
  candidate: VersionSummary,
  judged: Judged[],
  judgeIn: (past: Scene, version: VersionSummary) => Promise<Judged[]>,
): Promise<Judged[]> {
  const risks = judged.flatMap(({ rulings }) => rulings).filter(isBlockingRisk);
  if (risks.length === 0) return judged;
  const { environment, now } = scene;
  const last =
    scene.live.findLast(({ kind, version }) => kind !== 'claim' && isSameVersion(version, candidate)) ??
    (await fleet.lastStay(environment, candidate));
  if (!last) return judged;

  const staysOf = (applications: string[]): Promise<Stay[]> =>
    fleet.staysDuring({ environment, applications }, last.since, now);
  const neighbours = await staysOf(distinct(risks.flatMap(({ counterpart }) => counterpart ?? [])));
  const past: Judged[] = [];
  for (const stay of await staysOf([candidate.application])) {
    past.push(...(await judgeIn(sceneDuring(scene, stay, neighbours), stay.version)));
  }
  // A risk to a consumer that had left already was never live, and excuses only the same again.
  const [ever, live] = [problemsIn(past), problemsIn(past.filter((each) => !isOfDeparted(each)))];
  return judged.map((each) => {
    const known = isOfDeparted(each) ? ever : live;
    const isOld = (ruling: Ruling): boolean => isBlockingRisk(ruling) && known.has(problemOf(ruling));
    return {
      ...each,
      rulings: each.rulings.map((ruling) => (isOld(ruling) ? excuse(ruling, 'not-introduced') : ruling)),
    };
  });
}

function sceneDuring(scene: Scene, stay: Stay, neighbours: Stay[]): Scene {
  const hadLeft = ({ until }: { until: number }): boolean => until <= (stay.until ?? scene.now);
  return {
    ...scene,
    live: neighbours.filter((each) => !precedes(each, stay) && !precedes(stay, each)).sort((a, b) => b.since - a.since),
    formerProducers: scene.formerProducers.filter(hadLeft),
    formerConsumers: scene.formerConsumers.filter(hadLeft),
    heads: [],
  };
}

/** One that ends just as the other begins never ran beside it, unless both began at that moment. */
function precedes({ since, until = Infinity }: Stay, other: Stay): boolean {
  return until <= other.since && since < other.since;
}

function isBlockingRisk({ blocking, severity }: Ruling): boolean {
  return blocking && severity === 'risk';
}

function isOfDeparted({ pairing }: Judged): boolean {
  return pairing.party.standing === 'departed';
}

function problemsIn(judged: Judged[]): Set<string> {
  const rulings = judged.flatMap((each) => each.rulings);
  return new Set(rulings.filter(({ severity }) => severity !== 'note').map(problemOf));
}
