import type { Detection } from '../../findings/comparison';
import { distinct } from '../distinct';
import type { Evidence } from '../evidence';
import type { ContractSummary, VersionSummary } from '../fleet';
import { concerns } from '../versions';
import type { Pairing } from './pairing';

/** An event type is not new to a consumer that tests it in its contract with another of the topic's producers. */
export async function withoutTestedTypes(
  evidence: Evidence,
  consumer: VersionSummary,
  producer: VersionSummary,
  detections: Detection[],
): Promise<Detection[]> {
  if (detections.every(({ eventType }) => eventType === undefined)) return detections;
  const tested = await typesRead(evidence, consumer.contracts, [producer]);
  return detections.filter(({ eventType }) => eventType === undefined || !tested.includes(eventType));
}

/** Nor is it missing when the contract names one producer for all its types, and others write those that it lacks. */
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
