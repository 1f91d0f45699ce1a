import type { ContractSummary, VersionSummary } from '../fleet';
import { concerns, describes, isSameVersion, writes } from '../versions';
import { type Party, partyOf } from './party';
import { retainedSince, retentionOf } from './retention';
import { type Scene, settledIn } from './scene';
import { newcomersTo, steadyWriters } from './supply';

/** Every producer version whose messages or responses the contract's consumer may meet in the scene. */
export function writersFor(contract: ContractSummary, scene: Scene, candidates: VersionSummary[]): Party[] {
  const concerned = ({ version }: { version: VersionSummary }): boolean => concerns(contract, version);
  const live = scene.live.filter(concerned).map((stay) => partyOf(scene, stay));
  const together = candidates.map((version): Party => ({ version, standing: 'candidate', scene })).filter(concerned);
  const newcomers = newcomersTo(scene, candidates);
  const heads = scene.heads
    .filter(
      (head) =>
        newcomers.includes(head) ||
        (head.application === contract.producer && awaitsProducer(contract, scene, candidates)),
    )
    .map((version): Party => ({ version, standing: 'head', scene }))
    .filter(concerned);
  return [...live, ...together, ...heads, ...contract.topics.flatMap((topic) => retainedWriters(scene, topic))];
}

/** Whether the contract needs the producer that it names, which is neither settled nor about to be deployed with it. */
export function awaitsProducer(contract: ContractSummary, scene: Scene, candidates: VersionSummary[]): boolean {
  const present = [...candidates, ...settledIn(scene)].some(({ application }) => application === contract.producer);
  return (
    !present &&
    (contract.direct || contract.topics.some((topic) => steadyWriters(scene, topic, candidates).length === 0))
  );
}

function writeAlike(a: VersionSummary, b: VersionSummary, topic: string): boolean {
  return describes(a.offer, topic) ? a.offer?.hash === b.offer?.hash : isSameVersion(a, b);
}

function retainedWriters(scene: Scene, topic: string): Party[] {
  const since = retainedSince(scene, topic);
  const retention = retentionOf(scene, topic) ?? 0;
  return scene.formerProducers
    .filter(({ version, until }) => until > since && writes(version, topic))
    .filter(({ version }) => !scene.live.some((stay) => writeAlike(stay.version, version, topic)))
    .map(({ version, until }) => ({
      version,
      standing: 'retained',
      scene,
      leftAt: until,
      topic,
      until: until + retention,
    }));
}
