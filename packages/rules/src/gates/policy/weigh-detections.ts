import { isWithin, type Replay } from '@readset/contract';
import type { Detection } from '../../findings/comparison';
import type { Change, Evidence } from '../evidence';
import type { OfferSummary } from '../fleet';
import { settledIn } from '../scene/scene';
import { concerns, describes } from '../versions';
import { departuresFromPeers, withoutSuppliedTypes, withoutTestedTypes } from './event-types';
import { isRemoval } from './removals';
import type { Novelty, Pairing, Weighed } from './pairing';

interface WeighedDetection {
  detection: Detection;
  novelty: Novelty;
}

/** What the schemas show, each with whether the candidate introduces it. A problem may come once for each baseline. */
export async function weighDetections(evidence: Evidence, pairing: Pairing, replay?: Replay): Promise<Weighed[]> {
  const weighed = await (pairing.side === 'producer' ? weighForProducer : weighForConsumer)(evidence, pairing);
  const detections = weighed.map(({ detection }) => detection);
  const untested = await withoutTestedTypes(evidence, pairing, detections);
  const standing = new Set(await withoutSuppliedTypes(evidence, pairing, untested));
  return weighed
    .filter(({ detection }) => standing.has(detection) && !isMereSetting(detection) && !isShownBy(replay, detection))
    .map(({ detection, novelty }) => {
      const {
        producersAlone: _a,
        needsBaseline: _b,
        setting: _c,
        eventType: _d,
        variants: _e,
        isLookalike: _f,
        ...observation
      } = detection;
      return { observation, novelty };
    });
}

/** Each channel is measured against the baselines that describe it, else the consumer's own schema, else nothing. */
async function weighForProducer(evidence: Evidence, pairing: Pairing): Promise<WeighedDetection[]> {
  const { contract, producer, baselines } = pairing;
  const hasSchema = (offer: OfferSummary, channel: string): boolean =>
    contract.topics.includes(channel) ? describes(offer, channel) : offer.openapi;
  const weighed: WeighedDetection[] = [];
  const measures: OfferSummary[] = [];
  const isMeasured = (channel: string): boolean => measures.some((offer) => hasSchema(offer, channel));
  const weigh = (changes: Change[], ifNew: Novelty): void => {
    for (const { baseline, before, after } of changes) {
      for (const detection of after.detections) {
        if (!hasSchema(baseline, detection.channel) || isMeasured(detection.channel)) continue;
        weighed.push({
          detection,
          novelty: before.detections.some((old) => covers(old, detection)) ? 'inherited' : ifNew,
        });
      }
    }
    measures.push(...changes.map(({ baseline }) => baseline));
  };

  const changes: Change[] = [];
  for (const baseline of baselines) {
    if (!baseline.offer) continue;
    const after = await evidence.compare(contract, producer, baseline);
    // With nothing found, there is nothing to look up in the baseline.
    const before = after.detections.length > 0 ? await evidence.compare(contract, baseline, baseline) : after;
    changes.push({ baseline: baseline.offer, before, after });
  }
  weigh(changes, 'introduced');
  if (!contract.topics.every(isMeasured)) weigh(await evidence.changesFromOwnSchemas(contract, producer), 'untried');
  if (contract.topics.every(isMeasured) && (!contract.http || measures.some(({ openapi }) => openapi))) return weighed;
  const detections = [
    ...(await evidence.compare(contract, producer)).detections,
    ...(await departuresFromPeers(evidence, pairing)),
  ];
  return [...weighed, ...detections.filter(({ channel }) => !isMeasured(channel)).map(withNoBaseline)];
}

/** A risk where there was a break, as when a missing field arrives but may be null, is no new problem either. */
function covers(old: Detection, detection: Detection): boolean {
  if (old.key === detection.key) {
    const hasSpread = detection.variants?.some((variant) => old.variants?.includes(variant) === false);
    return !hasSpread && (old.severity === 'break' || detection.severity !== 'break');
  }
  // A message that could not be decoded before is no worse for failing at another place.
  if (old.rule === 'undecodable' && detection.rule === 'undecodable') return old.channel === detection.channel;
  const isSameChannel =
    old.channel === detection.channel || (!!old.interaction && old.interaction === detection.interaction);
  return (
    old.severity === 'break' &&
    detection.severity === 'risk' &&
    isRemoval(old) &&
    isSameChannel &&
    isWithin(detection.field ?? '', old.field ?? '')
  );
}

async function weighForConsumer(evidence: Evidence, pairing: Pairing): Promise<WeighedDetection[]> {
  const { contract, producer, party, baselines } = pairing;
  const current = party.scene && settledIn(party.scene, producer.application).find(({ offer }) => offer);
  const { detections } = await evidence.compare(contract, producer, current);
  const earlier: Detection[] = [];
  for (const baseline of detections.length > 0 ? baselines : []) {
    for (const old of baseline.contracts.filter((each) => concerns(each, producer))) {
      const comparison = await evidence.compare(old, producer, current);
      const former = { ...pairing, consumer: baseline, contract: old };
      earlier.push(...(await withoutTestedTypes(evidence, former, comparison.detections)));
    }
  }
  const hasRecords = party.standing !== 'head' && party.standing !== 'candidate';
  return detections.map((detection): WeighedDetection => {
    const same = earlier.filter(({ key }) => key === detection.key);
    if (
      isMereSetting(detection) &&
      hasRecords &&
      same.length > 0 &&
      same.every(({ setting }) => setting !== detection.setting)
    ) {
      const message = `${detection.message} Its live version reads them with ${same[0]?.setting}.`;
      return { detection: { ...detection, severity: 'risk', message }, novelty: 'introduced' };
    }
    // To read for certain what the live version only may have read is a new risk.
    if (detection.producersAlone || same.some((old) => !old.producersAlone)) return { detection, novelty: 'inherited' };
    return baselines.length > 0 ? { detection, novelty: 'introduced' } : withNoBaseline(detection);
  });
}

/** An error response that the OpenAPI file never listed is no risk once a replay has met it. */
function isShownBy(
  replay: Replay | undefined,
  { rule, severity, producersAlone, interaction = '' }: Detection,
): boolean {
  const isUndocumented = rule === 'response-missing' && severity === 'risk' && !producersAlone;
  return isUndocumented && replay?.success === true && !replay.skipped?.includes(interaction);
}

/** The default that a reader fills in matters only when it changes. */
function isMereSetting({ setting, severity }: Detection): boolean {
  return setting !== undefined && severity === 'note';
}

function withNoBaseline(detection: Detection): WeighedDetection {
  return { detection, novelty: detection.needsBaseline ? 'inherited' : 'untried' };
}
