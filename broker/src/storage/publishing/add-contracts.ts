import { contentHash, mergeContracts, ReadsetError } from '@readset/contract';
import { type ContractSummary, summarizeContract } from '@readset/rules';
import { loadContract, saveContract } from '../content';
import type { Session } from '../session';
import { alreadyPublished } from './already-published';
import type { Manifest, Shard } from './manifest';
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
  const parts: Shard['parts'] = [];
  for (const contract of publication.contracts) {
    parts.push({ producer: contract.producer, hash: await saveContract(session, contract) });
  }
  const shards = Array.from({ length: total }, (_, at) => manifest.shards[at] ?? null);
  shards[index - 1] = extendShard(shards[index - 1] ?? { parts: [] }, parts, publication, piecemeal);

  const touched = new Set(parts.map(({ producer }) => producer));
  const contracts = manifest.summary.contracts.filter(({ producer }) => !touched.has(producer));
  for (const producer of touched) contracts.push(await mergeShards(session, shards, producer));
  const missing = shards.flatMap((shard, at) => (shard ? [] : [at + 1]));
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

async function mergeShards(session: Session, shards: Manifest['shards'], producer: string): Promise<ContractSummary> {
  const parts = shards.flatMap((shard) => shard?.parts ?? []).filter((part) => part.producer === producer);
  const [merged] = mergeContracts(await Promise.all(parts.map(({ hash }) => loadContract(session, hash))));
  if (!merged) throw new Error(`No shard has a contract with ${producer}`);
  if (parts.length > 1) await saveContract(session, merged);
  return summarizeContract(merged);
}

function byProducer(a: { producer: string }, b: { producer: string }): number {
  return a.producer < b.producer ? -1 : 1;
}
