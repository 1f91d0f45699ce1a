import { registryTables } from '../../registry/storage/registry-tables';
import { fleetTables } from './fleet-tables';
import { manifestIndex } from './manifest-index';
import { pactTables } from './pact-tables';

export interface Migration {
  /** Permanent: databases and exports record it. */
  name: string;
  /** SQL that both engines take. `Tables` says what a table may have. */
  statements: string[];
}

/** Append to this list. A migration that has been released never changes. */
export const MIGRATIONS: Migration[] = [fleetTables, pactTables, registryTables, manifestIndex];
