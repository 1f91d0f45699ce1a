import { engineFor } from './engines/engine-for';
import { migrate, refuseUnused } from './migrations/migrate';
import { Store } from './store';

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. */
export async function openStore(db: string, options: { mustExist?: boolean; now?: () => Date } = {}): Promise<Store> {
  const store = new Store(engineFor(db, options), options.now);
  try {
    if (options.mustExist) await store.read(refuseUnused);
    await store.write((session) => migrate(session));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Opens an existing database for one job. */
export async function withStore<T>(db: string, job: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(db, { mustExist: true });
  return job(store).finally(() => store.close());
}
