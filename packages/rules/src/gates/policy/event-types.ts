import type { Detection } from '../../findings/comparison';
import { distinct } from '../distinct';
import type { Evidence } from '../evidence';
import type { ContractSummary, VersionSummary } from '../fleet';
import { concerns, describes } from '../versions';
import type { Pairing } from './pairing';

/**
 * An event type is not new to a consumer that tests it in its contract with another of the topic's producers. Nor is
 * a lookalike, where the contract is tested with that type as another producer writes it.
 */
export async function withoutTestedTypes(
  evidence: Evidence,
  { consumer, contract, producer, otherWriters }: Pairing,
  detections: Detection[],
): Promise<Detection[]> {
  if (detections.every(({ eventType }) => eventType === undefined)) return detections;
  const tested = await typesRead(evidence, consumer.contracts, [producer]);
  for (const { eventType = '', channel } of detections.filter(({ isLookalike }) => isLookalike)) {
    const { steady, expected } = otherWriters(channel);
    if ((await typesRead(evidence, [contract], [...steady, ...expected])).includes(eventType)) tested.push(eventType);
  }
  return detections.filter(({ eventType }) => eventType === undefined || !tested.includes(eventType));
}

/** An event type is not missing when the contract names one producer for all its types, and others write those that it lacks. */
export async function withoutSuppliedTypes(
  evidence: Evidence,
  pairing: Pairing,
  detections: Detection[],
): Promise<Detection[]> {
  const { contract, producer } = pairing;
  const missing = detections.filter(({ rule }) => rule === 'event-type-missing');
  const supplied: string[] = [];
  for (const topic of distinct(missing.map(({ channel }) => channel))) {
    const { steady, expected } = pairing.otherWriters(topic);
    const others = [...steady, ...expected].filter(({ application }) => application !== producer.application);
    const own = await typesRead(evidence, [contract], [producer]);
    const all = await typesRead(evidence, [contract], others);
    const theirs = all.filter((type) => type.startsWith(`${topic} `) && !own.includes(type));
    const lacking = distinct(missing.filter(({ channel }) => channel === topic).map(({ key }) => key));
    if (theirs.length >= lacking.length) supplied.push(...lacking);
  }
  return detections.filter(({ key }) => !supplied.includes(key));
}

/** Whether `others` write all the event types that the contract reads on a topic, so that `writer` may leave it. */
export async function canTakeOver(
  evidence: Evidence,
  contract: ContractSummary,
  topic: string,
  writer: VersionSummary,
  others: VersionSummary[],
): Promise<boolean> {
  if (others.length === 0) return false;
  if (others.some(({ offer }) => offer && !describes(offer, topic))) return true;
  const isOnTopic = (type: string): boolean => type.startsWith(`${topic} `);
  const { eventTypes, detections } = await evidence.compare(contract, writer);
  const own = eventTypes.filter(isOnTopic);
  const theirs = (await typesRead(evidence, [contract], others)).filter(isOnTopic);
  const elsewhere = detections.filter(({ rule, channel }) => rule === 'event-type-missing' && channel === topic);
  // A consumer that names no type takes whichever fits, so the other's may have another name.
  return own.every((type) => theirs.includes(type)) || theirs.length >= own.length + elsewhere.length;
}

/** A consumer with no schema knows an event type, with its units and symbols, as the live producers write it. */
export async function departuresFromPeers(
  evidence: Evidence,
  { contract, producer, otherWriters }: Pairing,
): Promise<Detection[]> {
  const detections: Detection[] = [];
  const own = await typesRead(evidence, [contract], [producer]);
  for (const topic of contract.topics) {
    for (const peer of otherWriters(topic).steady) {
      const theirs = await typesRead(evidence, [contract], [peer]);
      if (!theirs.some((type) => type.startsWith(`${topic} `) && own.includes(type))) continue;
      const comparison = await evidence.compare(contract, producer, peer);
      detections.push(...comparison.detections.filter(({ channel }) => channel === topic));
    }
  }
  return detections;
}

async function typesRead(
  evidence: Evidence,
  contracts: ContractSummary[],
  producers: VersionSummary[],
): Promise<string[]> {
  const types: string[] = [];
  for (const producer of producers) {
    for (const contract of contracts.filter((each) => concerns(each, producer))) {
      types.push(...(await evidence.compare(contract, producer)).eventTypes);
    }
  }
  return distinct(types);
}
