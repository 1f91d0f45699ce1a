import type { LRUCache } from 'lru-cache';
import type { Db, Engine } from './engines/engine';

/** One transaction. Every storage function takes one first. */
export interface Session {
  db: Db;
  /** When it began; for a write, after the lock was taken. */
  now: Date;
  engine: Engine;
  /** Parsed content by hash, shared by all sessions. */
  parsed: LRUCache<string, object>;
}
