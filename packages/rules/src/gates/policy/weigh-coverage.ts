import type { Finding, Replay } from '@readset/contract';
import type { Uncovered } from '../../findings/comparison';
import type { Evidence } from '../evidence';
import { topicsWrittenBy, writes } from '../versions';
import { canTakeOver } from './event-types';
import { observe } from './observe';
import type { Pairing, Weighed } from './pairing';
import type { Observation } from './ruling';

/** What the schemas leave open: topics that the producer lacks, and interactions that only a replay can judge. */
export async function weighCoverage(
  evidence: Evidence,
  pairing: Pairing,
  replay: Replay | undefined,
): Promise<Weighed[]> {
  const { consumer, contract, producer } = pairing;
  const uncovered = await evidence.uncovered(contract, producer);
  const unproven = uncovered.filter(({ interaction }) => !replay || replay.skipped?.includes(interaction));
  const gaps = unproven
    .filter(({ cause }) => cause !== 'topic-not-offered')
    .map((gap) => introduced(observe.replayMissing(consumer.application, producer, gap)));
  const absent: Weighed[] = [];
  for (const topic of contract.topics.filter((each) => !writes(producer, each))) {
    const replayed = !!replay && !unproven.some(({ channel }) => channel === topic);
    absent.push(...(await weighAbsentTopic(evidence, pairing, topic, replayed)));
  }
  if (!replay || replay.success) return [...gaps, ...absent];

  const wasNeverMet = pairing.mayPend && pairing.baselines.length > 0 && !(await wasEverMet(evidence, pairing));
  const novelty = wasNeverMet ? 'untried' : 'introduced';
  return [
    ...gaps,
    ...absent,
    ...failuresOf(replay, pairing, uncovered).map((observation): Weighed => ({ observation, novelty })),
  ];
}

async function weighAbsentTopic(
  evidence: Evidence,
  pairing: Pairing,
  topic: string,
  replayed: boolean,
): Promise<Weighed[]> {
  const { side, consumer, contract, producer, party, baselines } = pairing;
  const former = side === 'producer' ? baselines.find((baseline) => writes(baseline, topic)) : undefined;
  const removed = former !== undefined;
  if (!removed && (contract.producer !== producer.application || party.standing === 'departed')) return [];
  if (bringsOwnSupply(pairing, topic)) return [];

  const { steady, expected } = pairing.otherWriters(topic);
  if (former && steady.length > 0 && !(await canTakeOver(evidence, contract, topic, former, steady)))
    return [introduced(observe.typesLeft(consumer.application, producer.application, topic))];
  if (producer.offer && (steady.length > 0 || (expected.length > 0 && !removed))) return [];
  const missing = observe.topicMissing(consumer.application, producer.application, topic);
  if (producer.offer && removed) return [introduced(missing)];
  if (replayed) return [];
  if (topicsWrittenBy(producer).length > 0) return [{ observation: missing, novelty: 'untried' }];
  const gap = observe.replayMissing(consumer.application, producer, {
    channel: topic,
    cause: 'no-schema',
    detail: 'it declares no topics',
  });
  return [{ observation: gap, novelty: removed || !producer.offer ? 'introduced' : 'untried' }];
}

/** An application that talks to itself brings both ends of a topic, or takes both away, in one deployment. */
function bringsOwnSupply({ side, consumer, producer }: Pairing, topic: string): boolean {
  if (consumer.application !== producer.application) return false;
  return side === 'consumer'
    ? writes(consumer, topic)
    : !producer.contracts.some(({ topics }) => topics.includes(topic));
}

function failuresOf(replay: Replay, { consumer, producer, party }: Pairing, uncovered: Uncovered[]): Observation[] {
  const reasons = (replay.findings ?? []).filter(({ severity }) => severity === 'break').map(observationOf);
  if (reasons.length > 0) return reasons;
  const failed = observe.replayFailed(consumer.application, producer);
  // A version that has left answers only for its records, and a bare failure doesn't say that they are at fault.
  const restsOnReplay = party.standing === 'retained' && uncovered.some(({ channel }) => channel === party.topic);
  return [restsOnReplay ? { ...failed, channel: party.topic } : failed];
}

function observationOf({ blocking: _blocking, excused: _excused, until: _until, ...finding }: Finding): Observation {
  return { ...finding, key: JSON.stringify([finding.rule, finding.interaction, finding.field, finding.message]) };
}

/** Whether a baseline met the whole contract, by its replay or else by its schemas. */
async function wasEverMet(evidence: Evidence, { contract, baselines }: Pairing): Promise<boolean> {
  const replays = await evidence.fleet.replays(
    baselines.map(({ application, version }) => ({
      contractHash: contract.hash,
      producer: application,
      producerVersion: version,
    })),
  );
  for (const baseline of baselines) {
    const replay = replays.find(({ producerVersion }) => producerVersion === baseline.version);
    const { detections, uncovered } = await evidence.compare(contract, baseline, baseline);
    if (replay?.success ?? (uncovered.length === 0 && detections.every(({ severity }) => severity !== 'break')))
      return true;
  }
  return false;
}

function introduced(observation: Observation): Weighed {
  return { observation, novelty: 'introduced' };
}
