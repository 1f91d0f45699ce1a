import type { Fleet } from '@readset/rules';
import { applicationNames } from '../applications';
import { loadContract, loadOffer } from '../content';
import { environmentNames } from '../environments';
import { listed } from '../listed';
import { latestReplays } from '../replays';
import type { Session } from '../session';
import type { LinkRole } from '../tables';
import { recentVersions } from '../versions';
import { endedSince, firstArrivals, formerOffers, lastStay, liveStays, staysDuring } from './stay-queries';
import { mainHeads, offerHistory, versionSummaries } from './version-queries';

/** The fleet as the session sees it, for the gates. */
export function sqlFleet(session: Session): Fleet {
  return {
    environments: () => environmentNames(session),
    applications: () => applicationNames(session),
    recentVersions: async (application) => (await recentVersions(session, application)).map(({ name }) => name),
    versions: (wanted) => versionSummaries(session, wanted),
    mainHeads: (applications, role, except) => mainHeads(session, applications, role, except),
    consumersOf: async (producers, topics) => [
      ...new Set([
        ...(await linked(session, 'consumes-producer', producers)),
        ...(await linked(session, 'consumes-topic', topics)),
      ]),
    ],
    producersOf: (topics) => linked(session, 'writes-topic', topics),
    live: (scope, now) => liveStays(session, scope, now),
    formerOffers: (scope, now, after) => formerOffers(session, scope, now, after),
    endedSince: (scope, after, now) => endedSince(session, scope, after, now),
    firstArrivals: (environment, applications) => firstArrivals(session, environment, applications),
    lastPurges: (environment, topics) => lastPurges(session, environment, topics),
    lastStay: (environment, version) => lastStay(session, environment, version),
    staysDuring: (scope, from, to) => staysDuring(session, scope, from, to),
    offerHistory: (producer) => offerHistory(session, producer),
    replays: (wanted) => latestReplays(session, wanted),
    contract: (hash) => loadContract(session, hash),
    offer: (hash) => loadOffer(session, hash),
  };
}

async function linked(session: Session, role: LinkRole, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const rows = await session.db
    .selectFrom('links')
    .select('application')
    .distinct()
    .where('role', '=', role)
    .where('name', 'in', listed(session, names))
    .execute();
  return rows.map(({ application }) => application).sort();
}

async function lastPurges(session: Session, environment: string, topics: string[]): Promise<Map<string, number>> {
  const rows = await session.db
    .selectFrom('purges')
    .select(['topic', 'at'])
    .where('environment', '=', environment)
    .where('topic', 'in', listed(session, topics))
    .execute();
  return new Map(rows.map(({ topic, at }) => [topic, at]));
}
