import type { ApplicationVersion } from '@readset/contract';
import type { EndedStay, Scope, Stay, VersionSummary } from '@readset/rules';
import { type RawBuilder, sql } from 'kysely';
import { listed, wantedRows } from '../listed';
import type { Session } from '../session';
import type { DepartureRow, StayRow } from '../tables';
import { findVersion } from '../versions';
import { SUMMARY_COLUMNS, type SummaryRow, withSummaries } from './with-summaries';

export function liveStays(session: Session, scope: Scope, now: number): Promise<Stay[]> {
  return select(session, scope, [['stays', sql`open = 1 and coalesce(until > ${now}, true)`]]);
}

export async function formerOffers(
  session: Session,
  scope: Scope,
  now: number,
  after = -Infinity,
): Promise<EndedStay[]> {
  const stays = await departed(session, scope, 'offer_hash', after, now);
  const latest = new Map<string, EndedStay>();
  for (const stay of stays.sort((a, b) => a.until - b.until)) {
    if (stay.version.offer) latest.set(`${stay.version.offer.hash} ${stay.environment}`, stay);
  }
  return [...latest.values()];
}

export function endedSince(session: Session, scope: Scope, after: number, now: number): Promise<EndedStay[]> {
  return departed(session, scope, 'contracts_hash', after, now);
}

export async function lastStay(
  session: Session,
  environment: string,
  wanted: ApplicationVersion,
): Promise<EndedStay | undefined> {
  const version = await findVersion(session, wanted);
  if (!version) return undefined;
  const { rows } = await sql<Selected>`
    select ${STAY_COLUMNS} from stays as stay cross join versions
    where version_id = ${version.id} and versions.id = version_id
      and environment = ${environment} and kind != 'claim' and until is not null
    order by until desc, since desc limit 1`.execute(session.db);
  return (await withSummaries(session, rows, stayFrom))[0] as EndedStay | undefined;
}

export function staysDuring(session: Session, scope: Scope, from: number, to: number): Promise<Stay[]> {
  const begun = sql`kind != 'claim' and since <= ${bounded(to)}`;
  return select(session, scope, [
    ['stays', sql`open = 1 and ${begun}`],
    ['stays', sql`open = 0 and until >= ${bounded(from)} and ${begun}`],
  ]);
}

export async function firstArrivals(
  session: Session,
  environment: string,
  applications: string[],
): Promise<Map<string, number>> {
  const { rows } = await sql<{ name: string; since: number | null }>`
    select name, (
      select since from stays where application = wanted.name and environment = ${environment} and kind != 'claim'
      order by since limit 1) as since
    from ${wantedRows(
      session,
      ['name'],
      applications.map((name) => ({ name })),
    )} as wanted`.execute(session.db);
  return new Map(rows.flatMap(({ name, since }) => (since === null ? [] : [[name, since]])));
}

/** A claim expires without a write, so it may not be among the departures yet. */
function departed(
  session: Session,
  scope: Scope,
  facet: DepartureRow['facet'],
  after: number,
  now: number,
): Promise<EndedStay[]> {
  return select(session, scope, [
    ['departures', sql`facet = ${facet} and until > ${bounded(after)}`],
    ['stays', sql`open = 1 and until > ${bounded(after)} and until <= ${now}`],
  ]) as Promise<EndedStay[]>;
}

type Selected = SummaryRow & Pick<StayRow, 'environment' | 'kind' | 'since' | 'until'>;
const STAY_COLUMNS = sql`${SUMMARY_COLUMNS}, environment, kind, since, until`;

async function select(
  session: Session,
  { applications, environment }: Scope,
  sources: [table: 'stays' | 'departures', condition: RawBuilder<unknown>][],
): Promise<Stay[]> {
  if (applications.length === 0) return [];
  const among = listed(session, applications);
  // The `|| ''` keeps the planner off the index of a placement's whole history.
  const there = environment === undefined ? sql`` : sql`and environment || '' = ${environment}`;
  const parts = sources.map(
    ([table, condition]) => sql`
      select ${STAY_COLUMNS} from ${sql.raw(table)} as stay cross join versions
      where stay.application in ${among} and ${condition} ${there} and versions.id = stay.version_id`,
  );
  const { rows } = await sql<Selected>`${sql.join(parts, sql` union all `)}`.execute(session.db);
  return withSummaries(session, rows, stayFrom);
}

function stayFrom(version: VersionSummary, { environment, kind, since, until }: Selected): Stay {
  return { environment, version, kind, since, ...(until !== null && { until }) };
}

/** A gate's bound may be infinite. */
function bounded(time: number): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Math.floor(time)));
}
