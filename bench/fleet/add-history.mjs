import Database from 'libsql';
import pg from 'pg';
import { APPLICATIONS, DAY } from './build-fleet.mjs';

export async function runSql(db, text) {
  if (!db.startsWith('postgres')) {
    const database = new Database(db);
    database.exec(`pragma cache_size = -200000; ${text}; pragma wal_checkpoint(truncate)`);
    database.close();
    return;
  }
  const client = new pg.Client(db);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

/**
 * Gives each application the older versions `from` up to `to`, counting back: copies of its first revision, each on the
 * main branch and deployed for a day. It writes the rows itself, since a million requests would take an hour.
 */
export function addHistory(db, from, to) {
  const since = `(first.since - n * ${DAY})`;
  const id = `-(n * ${APPLICATIONS} + versions.id)`;
  const steps = `with recursive steps (n) as (select cast(${from} as bigint) union all select n + 1 from steps where n < ${to})`;
  const insert = (table, values) => `
    ${steps} insert into ${table} select ${values} from versions join stays as first on first.version_id = versions.id
    cross join steps where versions.name = 'r1'`;
  const place = "versions.application, 'production', 'deployment'";
  return runSql(
    db,
    [
      'begin',
      insert('labels', `versions.application, 'branch', 'main', ${id}, -n`),
      insert('events', `${id}, ${place}, ${id}, '', ${since}`),
      insert('stays', `${id}, ${place}, ${id}, '', ${since}, ${since} + ${DAY}, 0`),
      insert(
        'versions',
        `${id}, versions.application, 'old-' || n, ${since}, 1, manifest_hash, offer_hash, contracts_hash`,
      ),
      'commit',
    ].join(';'),
  );
}
