import { ReadsetError } from '@readset/contract';
import type { Engine } from './engine';

/** `db` is a SQLite file, `:memory:`, or a PostgreSQL URL. Only the driver in use is loaded. */
export function engineFor(db: string, { mustExist = false } = {}): Engine {
  if (/^postgres(ql)?:\/\//i.test(db)) {
    return (require('./postgres-engine') as typeof import('./postgres-engine')).postgresEngine(db);
  }
  // The SQLite driver would take some URLs for remote databases, and an empty name for a temporary one.
  if (db.trim() === '' || /^[a-z][a-z\d+.-]+:/i.test(db)) {
    throw new ReadsetError(
      'usage',
      'The database must be the path of a SQLite file, or a URL that starts with postgres://.',
    );
  }
  return (require('./sqlite-engine') as typeof import('./sqlite-engine')).sqliteEngine(db, mustExist);
}
