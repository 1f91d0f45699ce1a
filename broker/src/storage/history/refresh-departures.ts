import type { Session } from '../session';
import type { DepartureRow, Placement, VersionRow } from '../tables';

const FACETS = ['offer_hash', 'contracts_hash'] as const;

/** Finds again, for the offers and contracts of these versions, the stay that ended last. */
export async function refreshDepartures(
  session: Session,
  placement: Placement,
  versions: Pick<VersionRow, DepartureRow['facet']>[],
): Promise<void> {
  for (const facet of FACETS) {
    for (const hash of new Set(versions.map((version) => version[facet]))) {
      if (hash !== null) await refresh(session, placement, facet, hash);
    }
  }
}

async function refresh(
  { db }: Session,
  { application, environment }: Placement,
  facet: DepartureRow['facet'],
  hash: string,
): Promise<void> {
  const key = { application, facet, environment, hash };
  await db
    .deleteFrom('departures')
    .where((eb) => eb.and(key))
    .execute();
  const last = await db
    .selectFrom('stays')
    .crossJoin('versions')
    .whereRef('versions.id', '=', 'stays.version_id')
    .select(['kind', 'version_id', 'since', 'until'])
    .where('stays.application', '=', application)
    .where('open', '=', 0)
    .where('environment', '=', environment)
    .where(facet, '=', hash)
    .orderBy('until', 'desc')
    .orderBy('since', 'desc')
    .limit(1)
    .$narrowType<{ until: number }>()
    .executeTakeFirst();
  if (last)
    await db
      .insertInto('departures')
      .values({ ...key, ...last })
      .execute();
}

/** The same, after the stays of these versions have ended or changed. */
export async function refreshDeparturesOf(session: Session, placement: Placement, versionIds: number[]): Promise<void> {
  const versions = await Promise.all(
    [...new Set(versionIds)].map((id) =>
      session.db.selectFrom('versions').select(FACETS).where('id', '=', id).executeTakeFirstOrThrow(),
    ),
  );
  await refreshDepartures(session, placement, versions);
}
