import { ReadsetError, unknownName } from '@readset/contract';
import type { Fleet, Stay } from '@readset/rules';
import { environmentNames } from '../../storage/environments';
import { sqlFleet } from '../../storage/fleet/sql-fleet';
import { mainHeads } from '../../storage/fleet/version-queries';
import { latestVersions } from '../../storage/pact/latest-versions';
import { taggedStays, tagNames } from '../../storage/pact/tags';
import type { Session } from '../../storage/session';
import type { MatrixQuery } from './read-matrix-query';
import { withStays } from './with-stays';

/** What the versions are asked to work with, as an environment of a fleet. */
export interface Target {
  /** `heads` are versions that need not be deployed anywhere. With `each-other`, no other application counts. */
  kind: 'environment' | 'heads' | 'each-other';
  fleet: Fleet;
  environment: string;
}

export async function targetOf(session: Session, query: MatrixQuery): Promise<Target> {
  const { environment, tag, mainBranch } = query;
  if ([environment, tag, mainBranch].filter(Boolean).length > 1) {
    throw new ReadsetError('usage', 'Ask about an environment, a tag or the main branches, and only one of them.');
  }
  const fleet = sqlFleet(session);
  if (environment) return { kind: 'environment', fleet, environment };
  if (tag) {
    // A misspelt tag would be an empty environment, where any provider is safe.
    const known = [...(await tagNames(session)), ...(await environmentNames(session))];
    if (!known.includes(tag)) throw unknownName('tag or environment', tag, known);
    const tagged = withStays(fleet, tag, (applications) => taggedStays(session, tag, applications));
    return { kind: 'environment', fleet: tagged, environment: tag };
  }
  if (mainBranch) return amongHeads(session, 'the main branches', mainHeads);
  if (query.latest || new Set(query.q.map(({ pacticipant }) => pacticipant)).size === 1) {
    return amongHeads(session, 'the latest versions', latestVersions);
  }
  return { kind: 'each-other', fleet: withStays(fleet, 'this query', async () => []), environment: 'this query' };
}

function amongHeads(session: Session, environment: string, headsOf: typeof mainHeads): Target {
  async function staysOf(applications: string[]): Promise<Stay[]> {
    // A head that has yet to publish its pacts must not hide the needs of the one before it.
    const heads = [...(await headsOf(session, applications)), ...(await headsOf(session, applications, 'consumer'))];
    return heads.map((version) => ({ environment, version, kind: 'deployment', since: 0 }));
  }
  return { kind: 'heads', fleet: withStays(sqlFleet(session), environment, staysOf), environment };
}
