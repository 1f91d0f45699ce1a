import type { CheckedPair } from '@readset/contract';
import { distinct } from './distinct';
import type { Evidence } from './evidence';
import type { ContractSummary, Fleet, VersionSummary } from './fleet';
import { excuseRollback } from './policy/excuse-rollback';
import { checkedPairs, type Judged, judgePairings } from './policy/judge-pairings';
import { observe } from './policy/observe';
import { type Candidacy, pairingsAsConsumer, pairingsAsProducer } from './policy/pairings';
import { ruleOnReusedNumbers } from './policy/rule-on-reused-numbers';
import { isPartial, ruleOnUnstatedNeeds } from './policy/rule-on-unstated-needs';
import { excuse, type Ruling, ruleOn } from './policy/ruling';
import { lastToStateNeeds } from './scene/last-to-state-needs';
import { consumersIn, type Party } from './scene/party';
import { retainedSince } from './scene/retention';
import { type Scene, settledIn } from './scene/scene';
import { awaitsProducer } from './scene/writers-for';
import { distinctVersions, isSameVersion, writes } from './versions';

/** All that speaks for or against deploying these versions into the scene, at once and in any order. */
export async function judgeDeployment(
  evidence: Evidence,
  scene: Scene,
  together: VersionSummary[],
  ignore: string[] = [],
): Promise<{ rulings: Ruling[]; checked: CheckedPair[] }> {
  const judged: Judged[] = [];
  const general: Ruling[] = [];
  for (const candidate of together) {
    const settled = distinctVersions(settledIn(scene, candidate.application));
    const baselines = settled.filter((each) => !isSameVersion(each, candidate));
    const candidacy = { candidate, baselines, together };
    const judgeAlone = (past: Scene, version: VersionSummary): Promise<Judged[]> =>
      judgeCandidate(evidence, past, { candidate: version, baselines, together: [version] });
    const found = await judgeCandidate(evidence, scene, candidacy);
    const own = await excuseRollback(evidence, scene, candidate, found, judgeAlone);
    judged.push(...own);
    general.push(
      ...(await ruleOnPublication(evidence.fleet, candidacy, scene, own)),
      ...candidate.contracts.flatMap((contract) => ruleOnAbsentProducer(candidacy, contract, scene)),
      ...distinct(candidate.contracts.flatMap(({ topics }) => topics)).flatMap((topic) => ruleOnHistory(scene, topic)),
      ...(await ruleOnReusedNumbers(evidence, candidate, baselines.length > 0 ? baselines : settled)),
    );
  }
  general.push(...ruleOnUnstatedNeeds(consumersIn(scene), scene.knownConsumers));

  const heed = (ruling: Ruling): Ruling =>
    ignore.some((name) => name === ruling.counterpart) ? excuse(ruling, 'ignored') : ruling;
  return {
    rulings: [...general, ...judged.flatMap(({ rulings }) => rulings)].map(heed),
    checked: checkedPairs(judged),
  };
}

function judgeCandidate(evidence: Evidence, scene: Scene, candidacy: Candidacy): Promise<Judged[]> {
  const companions = candidacy.together.map((version): Party => ({ version, standing: 'candidate', scene }));
  return judgePairings(evidence, [
    ...pairingsAsProducer(candidacy, [...consumersIn(scene), ...companions], [scene]),
    ...pairingsAsConsumer(candidacy, scene),
  ]);
}

async function ruleOnPublication(
  fleet: Fleet,
  { candidate, baselines }: Candidacy,
  scene: Scene,
  judged: Judged[],
): Promise<Ruling[]> {
  if (isPartial(candidate)) return [ruleOn(observe.shardsMissing(candidate))];
  if (candidate.contracts.length > 0) return [];
  // Some applications are stopped before their next version is started.
  const scope = { environment: scene.environment, applications: [candidate.application] };
  const isAbsent = settledIn(scene, candidate.application).length === 0;
  const predecessors = isAbsent ? await lastToStateNeeds(fleet, scope, scene.now) : baselines;
  const replaced = predecessors.find(({ contracts }) => contracts.length > 0);
  if (replaced && !candidate.noContracts) return [ruleOn(observe.contractsMissing(candidate, replaced))];
  return judged.length === 0 ? [ruleOn(observe.nothingToCheck(candidate, scene.environment))] : [];
}

function ruleOnAbsentProducer({ candidate, together }: Candidacy, contract: ContractSummary, scene: Scene): Ruling[] {
  if (!awaitsProducer(contract, scene, together)) return [];
  const { producer } = contract;
  if (contract.http)
    return [ruleOn(observe.producerNotLive(candidate, producer, scene.environment), undefined, producer)];
  const known = [...scene.heads, ...scene.formerProducers.map(({ version }) => version), ...together];
  const isDescribed =
    scene.heads.some(({ application }) => application === producer) ||
    (!contract.direct &&
      contract.topics.every((topic) => [...known, ...settledIn(scene)].some((version) => writes(version, topic))));
  return isDescribed
    ? []
    : [ruleOn(observe.producerUnknown(candidate, producer, scene.environment), undefined, producer)];
}

function ruleOnHistory(scene: Scene, topic: string): Ruling[] {
  const arrivals = [...scene.live, ...scene.formerProducers]
    .filter(({ version }) => writes(version, topic))
    .flatMap(({ version }) => scene.firstArrivals.get(version.application) ?? []);
  const first = arrivals.reduce((a, b) => Math.min(a, b), Infinity);
  return first !== Infinity && first > retainedSince(scene, topic)
    ? [ruleOn(observe.historyShort(topic, scene.environment, first))]
    : [];
}
