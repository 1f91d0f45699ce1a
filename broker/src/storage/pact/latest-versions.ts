import type { VersionSummary } from '@readset/rules';
import { sql } from 'kysely';
import { SUMMARY_COLUMNS, type SummaryRow, withSummaries } from '../fleet/with-summaries';
import { listed } from '../listed';
import type { Session } from '../session';

/** As `mainHeads`, on any branch. */
export async function latestVersions(
  session: Session,
  applications: string[],
  role?: 'consumer',
): Promise<VersionSummary[]> {
  const counts = role === 'consumer' ? sql`head.contracts_hash != ''` : sql`true`;
  const { rows } = await sql<SummaryRow>`
    select ${SUMMARY_COLUMNS} from applications cross join versions
    where applications.name in ${listed(session, applications)} and versions.id = (
      select max(id) from versions as head where head.application = applications.name and ${counts})`.execute(
    session.db,
  );
  return withSummaries(session, rows, (version) => version);
}
