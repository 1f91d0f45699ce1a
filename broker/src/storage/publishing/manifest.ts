import { contentHash } from '@readset/contract';
import type { VersionSummary } from '@readset/rules';
import { refreshDepartures } from '../history/refresh-departures';
import { insertRows } from '../insert-rows';
import type { Session } from '../session';
import type { VersionRow } from '../tables';
import { deleteUnusedManifests } from './delete-unused-manifests';

/** All that a version has published. */
export interface Manifest {
  summary: Omit<VersionSummary, 'application' | 'version'>;
  /** One for each shard, null until it arrives. Unsharded contracts are the only shard. */
  shards: (Shard | null)[];
}

export interface Shard {
  parts: { producer: string; hash: string }[];
  /** The hash of the set of contracts that was published as the whole of it. */
  whole?: string;
}

export function partsOf(shards: Manifest['shards']): Shard['parts'] {
  return shards.flatMap((shard) => shard?.parts ?? []);
}

export async function loadManifest({ db }: Session, { manifest_hash }: VersionRow): Promise<Manifest> {
  if (manifest_hash === null) return { summary: { contracts: [] }, shards: [] };
  const row = await db.selectFrom('manifests').selectAll().where('hash', '=', manifest_hash).executeTakeFirstOrThrow();
  return { summary: JSON.parse(row.summary), shards: JSON.parse(row.shards) };
}

export async function saveManifest(session: Session, version: VersionRow, manifest: Manifest): Promise<void> {
  const { summary, shards } = manifest;
  const hash = contentHash(manifest);
  await insertRows(session, 'manifests', [{ hash, summary: JSON.stringify(summary), shards: JSON.stringify(shards) }]);
  const contracts = [
    ...summary.contracts.map((contract) => ({ ...contract, merged: summary.missingShards ? 0 : 1 })),
    ...partsOf(shards).map((part) => ({ ...part, merged: 0 })),
  ];
  await insertRows(
    session,
    'manifest_contracts',
    contracts.map(({ hash: contract_hash, producer, merged }) => ({
      manifest_hash: hash,
      contract_hash,
      producer,
      merged,
    })),
  );
  const hashes = {
    manifest_hash: hash,
    offer_hash: summary.offer?.hash ?? null,
    contracts_hash:
      shards.length === 0
        ? ''
        : contentHash([summary.contracts.map((contract) => contract.hash), summary.missingShards]),
  };
  await session.db.updateTable('versions').set(hashes).where('id', '=', version.id).execute();
  if (version.manifest_hash !== null) await deleteUnusedManifests(session, version.manifest_hash);

  // Content can arrive after the version has come and gone.
  const former = await session.db
    .selectFrom('stays')
    .select('environment')
    .distinct()
    .where('version_id', '=', version.id)
    .execute();
  for (const { environment } of former) {
    await refreshDepartures(session, { application: version.application, environment }, [version, hashes]);
  }
}
