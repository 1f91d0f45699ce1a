import { ReadsetError } from '@readset/contract';
import { Kysely, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db, Engine } from './engines/engine';
import { guardedDialect } from './engines/guarded-dialect';
import type { Session } from './session';

const PARSED_CHARACTERS = 16_000_000;

type Work<T> = (session: Session) => Promise<T>;

/** A database, used one transaction at a time. Never start one inside another: SQLite has a single connection. */
export class Store {
  readonly #engine: Engine;
  readonly #clock: () => Date;
  readonly #db: Db;
  readonly #parsed: Session['parsed'] = new LRUCache({ maxSize: PARSED_CHARACTERS });

  constructor(engine: Engine, clock: () => Date = () => new Date()) {
    this.#clock = clock;
    this.#engine = engine;
    this.#db = new Kysely({ dialect: guardedDialect(engine.dialect) });
  }

  /** Sees one snapshot of the database. */
  read<T>(work: Work<T>): Promise<T> {
    return this.#transaction('beginRead', work);
  }

  /** Writes run one at a time across all instances, so what one has read still holds when it commits. */
  write<T>(work: Work<T>): Promise<T> {
    return this.#transaction('beginWrite', work);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #transaction<T>(begin: 'beginRead' | 'beginWrite', work: Work<T>): Promise<T> {
    const engine = this.#engine;
    let connected = false;
    try {
      return await this.#db.connection().execute(async (db) => {
        connected = true;
        try {
          await engine[begin](db);
          const result = await work({ db, now: this.#clock(), engine, parsed: this.#parsed });
          await sql`commit`.execute(db);
          return result;
        } catch (error) {
          // The failure may have ended the transaction already, and is the one to report.
          await Promise.allSettled([sql`rollback`.execute(db)]);
          throw error;
        }
      });
    } catch (cause) {
      if (connected && !engine.isOutage(cause)) throw cause;
      const { message, code } = cause as NodeJS.ErrnoException;
      const next = 'Check that it is up and writable, and that --db or READSET_DB names it.';
      throw new ReadsetError(
        'unreachable',
        `The broker can't use its database, ${engine.shownAs}: ${message || code}. ${next}`,
        { cause },
      );
    }
  }
}
