import { contentHash, groupBy, mergeContracts, ReadsetError } from '@readset/contract';
import type { ContractSummary } from '@readset/rules';
import { loadContract, saveContract } from '../content';
import type { Session } from '../session';
import { alreadyPublished } from './already-published';
import { type Manifest, partsOf, type Shard } from './manifest';
import { prepareContract } from './prepare-contract';
import type { CheckedPublication } from './read-publication';

/** The manifest with the publication's contracts in it. With `piecemeal`, they need not be all of the version's. */
export async function addContracts(
  session: Session,
  manifest: Manifest,
  publication: CheckedPublication,
  piecemeal: boolean,
): Promise<Manifest> {
  const { index, total } = publication.shard ?? { index: 1, total: 1 };
  if (manifest.shards.length > 0 && manifest.shards.length !== total) {
    const describe = (shards: number): string => (shards === 1 ? 'unsharded' : `in ${shards} shards`);
    throw alreadyPublished(publication, `its contracts ${describe(manifest.shards.length)}, not ${describe(total)}`);
  }
  if (manifest.summary.noContracts && total === 1 && publication.contracts.length > 0) {
    throw alreadyPublished(publication, 'a statement that it has no contracts');
  }
  for (const contract of publication.contracts) await saveContract(session, contract);
  const arrived = publication.contracts.map(({ summary }) => summary);
  const parts = arrived.map(({ producer, hash }) => ({ producer, hash }));
  const shards = Array.from({ length: total }, (_, at) => manifest.shards[at] ?? null);
  const known = new Set(partsOf(shards).map(({ hash }) => hash));
  shards[index - 1] = extendShard(shards[index - 1] ?? { parts: [] }, parts, publication, piecemeal);

  const missing = shards.flatMap((shard, at) => (shard ? [] : [at + 1]));
  const gathered = [...manifest.summary.contracts, ...arrived.filter(({ hash }) => !known.has(hash))];
  // Merging at each arrival would store the first shard once more for every later one.
  const contracts = missing.length > 0 ? gathered : await mergeByProducer(session, gathered);
  const saidNone = manifest.summary.noContracts || publication.noContracts;
  const summary = {
    ...manifest.summary,
    contracts: contracts.sort(byProducer),
    missingShards: missing.length > 0 ? missing : undefined,
    noContracts: (saidNone && contracts.length === 0) || undefined,
  };
  return { summary, shards };
}

function extendShard(shard: Shard, parts: Shard['parts'], publication: CheckedPublication, piecemeal: boolean): Shard {
  const known = new Map(shard.parts.map(({ producer, hash }) => [producer, hash]));
  const changed = parts.find(({ producer, hash }) => (known.get(producer) ?? hash) !== hash);
  if (changed) throw alreadyPublished(publication, `a different contract with ${changed.producer}`);
  const whole = piecemeal ? shard.whole : contentHash(parts.toSorted(byProducer));
  if (shard.whole !== undefined && shard.whole !== whole) {
    const { message } = alreadyPublished(
      publication,
      `contracts with other producers (${[...known.keys()].join(', ') || 'none'})`,
    );
    throw new ReadsetError('conflict', `${message} To publish one version from several jobs, give each a --shard.`);
  }
  return { parts: [...shard.parts, ...parts.filter(({ producer }) => !known.has(producer))].sort(byProducer), whole };
}

async function mergeByProducer(session: Session, parts: ContractSummary[]): Promise<ContractSummary[]> {
  const summaries: ContractSummary[] = [];
  for (const group of groupBy(parts, ({ producer }) => producer).values()) {
    summaries.push(...(group.length === 1 ? group : await saveMerged(session, group)));
  }
  return summaries;
}

async function saveMerged(session: Session, parts: ContractSummary[]): Promise<ContractSummary[]> {
  const contracts = await Promise.all(parts.map(({ hash }) => loadContract(session, hash)));
  const merged = mergeContracts(contracts).map(prepareContract);
  for (const contract of merged) await saveContract(session, contract);
  return merged.map(({ summary }) => summary);
}

function byProducer(a: Shard['parts'][number], b: Shard['parts'][number]): number {
  return `${a.producer}\0${a.hash}` < `${b.producer}\0${b.hash}` ? -1 : 1;
}
