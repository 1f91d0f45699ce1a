import type { CheckedPair, Finding, Replay } from '@readset/contract';
import { distinctBy } from '../distinct';
import type { Evidence } from '../evidence';
import type { ReplayKey } from '../fleet';
import { isAccepted } from './is-accepted';
import { asConsumer, asProducer } from './observe';
import type { Pairing, Weighed } from './pairing';
import { removalsAmong } from './removals';
import { type Ruling, ruleOn, verdictOf } from './ruling';
import { situate } from './situate';
import { weighCoverage } from './weigh-coverage';
import { weighDetections } from './weigh-detections';

export interface Judged {
  pairing: Pairing;
  rulings: Ruling[];
}

/** `fresh` holds replays of the candidate producer, which count before any that were published. */
export async function judgePairings(evidence: Evidence, pairings: Pairing[], fresh: Replay[] = []): Promise<Judged[]> {
  const wanted = pairings.filter(({ party }) => party.standing !== 'departed').map(replayKeyOf);
  const published = new Map((await evidence.fleet.replays(wanted)).map((replay) => [textOf(replay), replay]));
  const judged: Judged[] = [];
  for (const pairing of pairings) {
    const replay =
      fresh.findLast(({ contractHash }) => contractHash === pairing.contract.hash) ??
      published.get(textOf(replayKeyOf(pairing)));
    const weighed = [
      ...(await weighDetections(evidence, pairing, replay)),
      ...(await weighCoverage(evidence, pairing, replay)),
    ];
    const relevant = pairing.party.standing === 'departed' ? await removalsAmong(evidence, pairing, weighed) : weighed;
    const rulings = relevant
      .flatMap((each) => situate(each, pairing) ?? [])
      .map((each) => ruleOn(each.observation, excuseFor(each, pairing), pairing.party.version.application));
    judged.push({ pairing, rulings });
  }
  return judged;
}

function excuseFor({ observation, novelty }: Weighed, pairing: Pairing): Finding['excused'] {
  const { side, consumer, producer, mayPend } = pairing;
  const isRisk = observation.severity === 'risk';
  if (isRisk && novelty === 'inherited') return 'not-introduced';
  if (mayPend && novelty !== 'introduced') return 'pending';
  if (observation.severity === 'break' && awaitsReturn(pairing)) return 'pending';
  // A consumer bears the harm, so its word counts for both sides. A producer's counts only for its own change.
  const acceptances = [...(consumer.accept ?? []), ...(side === 'producer' ? (producer.accept ?? []) : [])];
  // `can-i-drop` has a rule of its own for a removal within the grace period.
  const rules = pairing.party.standing === 'departed' ? [observation.rule, 'within-grace'] : [observation.rule];
  return isRisk && rules.some((rule) => isAccepted({ ...observation, rule }, acceptances)) ? 'accepted' : undefined;
}

/** The producer has come and gone. A break will stop its return, but a risk may not, since it will have no baseline. */
function awaitsReturn({ contract, party }: Pairing): boolean {
  return party.standing === 'head' && !contract.direct && !!party.scene?.firstArrivals.has(party.version.application);
}

export function checkedPairs(judged: Judged[]): CheckedPair[] {
  const pairs = judged
    .filter(({ pairing }) => pairing.party.standing !== 'departed')
    .map(({ pairing: { consumer, producer, contract }, rulings }) => ({
      ...asConsumer(consumer),
      ...asProducer(producer),
      contractHash: contract.hash,
      verdict: verdictOf(rulings),
    }));
  return distinctBy(
    pairs,
    (pair) => [pair.consumer, pair.consumerVersion, pair.producer, pair.producerVersion, pair.contractHash],
    (a, b) => b.verdict === 'yes' || a.verdict === 'no',
  );
}

function replayKeyOf({ contract, producer }: Pairing): ReplayKey {
  return { contractHash: contract.hash, producer: producer.application, producerVersion: producer.version };
}

function textOf({ contractHash, producer, producerVersion }: ReplayKey): string {
  return JSON.stringify([contractHash, producer, producerVersion]);
}
