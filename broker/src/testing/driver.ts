import type { EnvironmentEvent, Publication } from '@readset/contract';
import type { Fleet } from '@readset/rules';
import { describeEnvironment } from '../storage/descriptions';
import { sqlFleet } from '../storage/fleet/sql-fleet';
import { recordEvent } from '../storage/history/record-event';
import { publish } from '../storage/publishing/publish';
import { readPublication } from '../storage/publishing/read-publication';
import type { Store } from '../storage/store';

/** A store's main functions, each in its own transaction. */
export function driverOf(store: Store) {
  return {
    store,
    publish: (publication: Publication, options?: { piecemeal: boolean }) =>
      store.write((session) => publish(session, readPublication(publication), options)),
    record: (event: EnvironmentEvent) => store.write((session) => recordEvent(session, event)),
    ask: <T>(question: (fleet: Fleet, now: Date) => Promise<T>) =>
      store.read((session) => question(sqlFleet(session), session.now)),
    live: async () => {
      const { live } = await store.read((session) => describeEnvironment(session, 'production'));
      return live.map(({ kind, version, instance }) => [kind, version, instance].join(' ').trim()).sort();
    },
  };
}
