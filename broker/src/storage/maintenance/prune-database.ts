import { parseDuration } from '@readset/contract';
import { applicationNames } from '../applications';
import { listed } from '../listed';
import { ownTables } from '../migrations/migrate';
import { withStore } from '../open-store';
import { deleteUnusedManifests } from '../publishing/delete-unused-manifests';
import type { Manifest } from '../publishing/manifest';
import type { Session } from '../session';
import type { VersionRow } from '../tables';
import { deleteVersions } from './delete-versions';
import { neededVersions } from './needed-versions';

export interface PruneOptions {
  /** Versions published, or live, more recently than this are kept. */
  olderThanMs: number;
  dryRun?: boolean;
}

export interface Pruned {
  versions: number;
  contracts: number;
  offers: number;
}

interface Garbage {
  versions: number[];
  contracts: string[];
  offers: string[];
}

/** Removes old versions that no gate could need, one application to a transaction, so that brokers can keep running. */
export function pruneDatabase(db: string, { olderThanMs, dryRun }: PruneOptions): Promise<Pruned> {
  return withStore(db, async (store) => {
    const pruned: Pruned = { versions: 0, contracts: 0, offers: 0 };
    const windowMs = Math.max(olderThanMs, await store.read(longestWindow));
    const tables = await store.read((session) => ownTables(session, 'version_id'));
    for (const application of await store.read(applicationNames)) {
      await store[dryRun ? 'read' : 'write'](async (session) => {
        const garbage = await garbageOf(session, application, olderThanMs, windowMs);
        for (const kind of ['versions', 'contracts', 'offers'] as const) pruned[kind] += garbage[kind].length;
        if (dryRun) return;
        if (garbage.versions.length > 0) await deleteVersions(session, application, garbage.versions, tables);
        await deleteContent(session, garbage);
      });
    }
    if (!dryRun) await store.write(deleteUnusedManifests);
    return pruned;
  });
}

/** The longest grace period that any offer gives. */
async function longestWindow({ db }: Session): Promise<number> {
  let longest = parseDuration('7d');
  const offers = db
    .selectFrom('versions')
    .select((eb) => eb.fn.max('manifest_hash').as('hash'))
    .groupBy('offer_hash');
  for (const { summary } of await db.selectFrom('manifests').select('summary').where('hash', 'in', offers).execute()) {
    const { offer } = JSON.parse(summary) as Manifest['summary'];
    for (const { retentionMs = 0 } of offer?.topics ?? []) longest = Math.max(longest, retentionMs);
    longest = Math.max(longest, offer?.graceMs ?? 0);
  }
  return longest;
}

async function garbageOf(
  session: Session,
  application: string,
  olderThanMs: number,
  windowMs: number,
): Promise<Garbage> {
  const { db, now } = session;
  const versions = await db.selectFrom('versions').selectAll().where('application', '=', application).execute();
  const needed = await neededVersions(session, application, versions, Math.floor(now.getTime() - windowMs));
  const isKept = ({ id, published_at }: VersionRow): boolean =>
    needed.has(id) || published_at > now.getTime() - olderThanMs;
  const kept = (column: 'manifest_hash' | 'offer_hash'): string[] =>
    versions.filter(isKept).flatMap((version) => version[column] ?? []);
  const contracts = await db
    .selectFrom('contracts')
    .select('hash')
    .where('consumer', '=', application)
    .except(
      db
        .selectFrom('manifest_contracts')
        .select('contract_hash as hash')
        .where('manifest_hash', 'in', listed(session, kept('manifest_hash'))),
    )
    .execute();
  const offers = await db
    .selectFrom('offers')
    .select('hash')
    .where('producer', '=', application)
    .where('hash', 'not in', listed(session, kept('offer_hash')))
    .execute();
  return {
    versions: versions.filter((version) => !isKept(version)).map(({ id }) => id),
    contracts: contracts.map(({ hash }) => hash),
    offers: offers.map(({ hash }) => hash),
  };
}

async function deleteContent(session: Session, { contracts, offers }: Garbage): Promise<void> {
  const { db } = session;
  await db.deleteFrom('replays').where('contract_hash', 'in', listed(session, contracts)).execute();
  await db.deleteFrom('pact_files').where('contract_hash', 'in', listed(session, contracts)).execute();
  await db.deleteFrom('contracts').where('hash', 'in', listed(session, contracts)).execute();
  await db.deleteFrom('offers').where('hash', 'in', listed(session, offers)).execute();
}
