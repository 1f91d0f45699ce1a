import type { VersionSummary } from '@readset/rules';
import { sql } from 'kysely';
import { listed } from '../listed';
import type { Manifest } from '../publishing/manifest';
import type { Session } from '../session';
import type { VersionRow } from '../tables';

export type SummaryRow = Pick<VersionRow, 'application' | 'name' | 'manifest_hash'>;

/** Selects a `SummaryRow` from a query that has `versions`. */
export const SUMMARY_COLUMNS = sql.raw('versions.application, versions.name, versions.manifest_hash');

/** Makes a result of each row and its version's summary. A manifest never changes, so each is read and parsed once. */
export async function withSummaries<Row extends SummaryRow, Result>(
  session: Session,
  rows: Row[],
  make: (version: VersionSummary, row: Row) => Result,
): Promise<Result[]> {
  const summaries = await loadSummaries(session, new Set(rows.map((row) => row.manifest_hash)));
  return rows.map((row) =>
    make({ application: row.application, version: row.name, contracts: [], ...summaries.get(row.manifest_hash) }, row),
  );
}

async function loadSummaries(
  session: Session,
  hashes: Set<string | null>,
): Promise<Map<string | null, Manifest['summary']>> {
  const summaries = new Map<string | null, Manifest['summary']>();
  const unread: string[] = [];
  for (const hash of hashes) {
    if (hash === null) continue;
    const known = session.parsed.get(hash);
    if (known) summaries.set(hash, known as Manifest['summary']);
    else unread.push(hash);
  }
  if (unread.length === 0) return summaries;
  const rows = await session.db
    .selectFrom('manifests')
    .select(['hash', 'summary'])
    .where('hash', 'in', listed(session, unread))
    .execute();
  for (const { hash, summary: text } of rows) {
    const summary = JSON.parse(text) as Manifest['summary'];
    summaries.set(hash, summary);
    session.parsed.set(hash, summary, { size: text.length });
  }
  return summaries;
}
