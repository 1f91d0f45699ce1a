import type { ApplicationVersion } from '@readset/contract';
import type { Head, VersionSummary } from '@readset/rules';
import { type RawBuilder, sql } from 'kysely';
import { listed, wantedRows } from '../listed';
import type { Session } from '../session';
import { SUMMARY_COLUMNS, type SummaryRow, withSummaries } from './with-summaries';

export async function versionSummaries(session: Session, wanted: ApplicationVersion[]): Promise<VersionSummary[]> {
  const { rows } = await sql<SummaryRow>`
    select ${SUMMARY_COLUMNS} from ${wantedRows(session, ['application', 'version'], wanted)} as wanted cross join versions
    where versions.application = wanted.application and versions.name = wanted.version`.execute(session.db);
  return withSummaries(session, rows, (version) => version);
}

/** The id of the main branch's head, as `Fleet.mainHeads` defines it, in a query that has `applications`. */
export function mainHeadId(role?: 'consumer', except = ''): RawBuilder<number | null> {
  const counts = sql`head.name != ${except} ${sql.raw(role === 'consumer' ? "and head.contracts_hash != ''" : '')}`;
  const lastOn = (usualName: string): RawBuilder<number> => sql`(
    select version_id from labels cross join versions as head
    where labels.application = applications.name and labels.kind = 'branch'
      and labels.name = coalesce(applications.main_branch, ${sql.lit(usualName)}) and head.id = version_id and ${counts}
    order by position desc limit 1)`;
  return sql`coalesce(
    (select max(id) from (select ${lastOn('main')} as id union all select ${lastOn('master')}) as heads),
    (select max(id) from versions as head where head.application = applications.name and head.branched = 0 and ${counts}))`;
}

export async function mainHeads(
  session: Session,
  applications: string[],
  role?: 'consumer',
  except?: string,
): Promise<Head[]> {
  if (applications.length === 0) return [];
  const { rows } = await sql<SummaryRow & { branched: number }>`
    select ${SUMMARY_COLUMNS}, branched from applications cross join versions
    where applications.name in ${listed(session, applications)} and versions.id = ${mainHeadId(role, except)}`.execute(
    session.db,
  );
  return withSummaries(session, rows, (version, { branched }) => (branched ? version : { ...version, standsIn: true }));
}

export async function offerHistory(
  { db }: Session,
  producer: string,
): Promise<{ version: string; offerHash: string }[]> {
  const isOnMain = sql`exists (select 1 from labels where version_id = candidate.id and kind = 'branch' and labels.name in (
    coalesce(applications.main_branch, 'main'), coalesce(applications.main_branch, 'master')))`;
  const wasDeployed = sql`exists (select 1 from stays where version_id = candidate.id and kind != 'claim')`;
  const withOffer = sql`select id from versions as candidate where candidate.offer_hash = offers.hash`;
  const { rows } = await sql<{ version: string; offerHash: string }>`
    select versions.name as version, offers.hash as "offerHash"
    from applications cross join offers cross join versions
    where applications.name = ${producer} and offers.producer = applications.name and versions.id in (
      (${withOffer} and (${wasDeployed} or ${isOnMain}) order by id limit 1),
      (${withOffer} and ${isOnMain} order by id desc limit 1))
    order by versions.id`.execute(db);
  return rows;
}
