import type { VerifyAnswer, VerifyQuestion } from '@readset/contract';
import { Evidence } from './evidence';
import type { Fleet, VersionSummary } from './fleet';
import { requireVersions } from './known-names';
import { checkedPairs, judgePairings } from './policy/judge-pairings';
import { observe } from './policy/observe';
import { pairingsAsProducer } from './policy/pairings';
import { ruleOnReusedNumbers } from './policy/rule-on-reused-numbers';
import { ruleOnUnstatedNeeds } from './policy/rule-on-unstated-needs';
import { answerFrom, ruleOn } from './policy/ruling';
import type { Party } from './scene/party';
import { deployedVersions, surveyConsumers } from './scene/survey';
import { distinctVersions, UNVERSIONED } from './versions';

/** Whether a producer's offer, published or not, satisfies its consumers in every environment and on their main branches. */
export async function verify(fleet: Fleet, question: VerifyQuestion, now: Date): Promise<VerifyAnswer> {
  const evidence = new Evidence(fleet);
  const candidate = { ...evidence.admit(question.offer, question.version), accept: question.accept };
  const against = question.against && evidence.admit(question.against);
  const live = await deployedVersions(fleet, [candidate.application], now.getTime());
  const heads = await fleet.mainHeads([candidate.application]);
  const others = live.filter((version) => !isCandidate(version, candidate));
  // What is live already, and alone, introduces nothing.
  const deployed = others.length > 0 ? others : live;
  const isHeadLive = deployed.some(({ offer }) => offer && offer.hash === heads[0]?.offer?.hash);
  const baselines = against
    ? [against]
    : distinctVersions([...deployed, ...(isHeadLive ? heads : await mainBaselines(fleet, heads[0], candidate))]);

  const named = question.consumers?.length ? await requireVersions(fleet, question.consumers) : undefined;
  const survey = await surveyConsumers(fleet, [candidate, ...baselines], now.getTime(), named);
  const consumers = named?.map((version): Party => ({ version, standing: 'named' })) ?? survey.consumers;
  const hasPast = baselines.length + live.length + heads.length > 0;
  const pairings = pairingsAsProducer({ candidate, baselines, together: [candidate] }, consumers, survey.scenes).map(
    (pairing) => ({ ...pairing, mayPend: hasPast && pairing.party.standing === 'head' }),
  );
  const judged = await judgePairings(evidence, pairings, question.replays);

  const isEmpty = (named ? pairings.length === 0 : survey.isBlank) && !question.allowEmpty;
  const rulings = [
    ...(isEmpty ? [ruleOn(observe.noConsumers(candidate.application))] : []),
    ...ruleOnUnstatedNeeds(consumers, named?.map(({ application }) => application) ?? survey.knownConsumers),
    ...judged.flatMap((each) => each.rulings),
    ...(await ruleOnReusedNumbers(evidence, candidate, deployed, against)),
  ];
  return { ...answerFrom(rulings), checked: checkedPairs(judged) };
}

/** A working tree that was edited since its commit was published has that version's name, but is not that version. */
function isCandidate(version: VersionSummary, candidate: VersionSummary): boolean {
  return version.version === candidate.version && (!version.offer || version.offer.hash === candidate.offer?.hash);
}

/** The head of the main branch or, where the candidate was published before it was verified, what it followed. */
async function mainBaselines(
  fleet: Fleet,
  head: VersionSummary | undefined,
  candidate: VersionSummary,
): Promise<VersionSummary[]> {
  if (!head) return [];
  const isUnnamed = candidate.version === UNVERSIONED;
  if (!isCandidate(head, isUnnamed ? { ...candidate, version: head.version } : candidate)) return [head];
  const earlier = await fleet.mainHeads([head.application], undefined, head.version);
  return earlier.length === 0 && isUnnamed ? [head] : earlier;
}
