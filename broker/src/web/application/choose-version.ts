import type { Placing } from '@readset/contract';
import type { VersionSummary } from '@readset/rules';
import { withFullCommit } from '../../storage/with-full-commit';
import { Misspelling, requireKnown } from '../misspelling';
import type { Visit } from '../page';

export interface Choice {
  environment: string;
  environments: string[];
  /** Absent for a producer that contracts name, but that has published nothing. */
  version?: VersionSummary;
}

/** What the query names, else production and the head of the main branch, or failing that the latest version. */
export async function chooseVersion(
  { fleet, session, name, query }: Visit,
  urlOf: (name: string, placing: Placing) => string,
): Promise<Choice> {
  const { environment = 'production' } = query;
  const environments = await fleet.environments();
  requireKnown('application', name, await fleet.applications(), (near) => urlOf(near, query));
  requireKnown('environment', environment, environments, (near) => urlOf(name, { ...query, environment: near }));

  const wanted = query.version ?? (await fleet.mainHeads([name]))[0]?.version ?? (await fleet.recentVersions(name))[0];
  if (wanted === undefined) return { environment, environments };
  const [version] = await fleet.versions([await withFullCommit(session, { application: name, version: wanted })]);
  if (version) return { environment, environments, version };
  const known = await fleet.recentVersions(name);
  throw new Misspelling(`version of ${name}`, wanted, known, (near) => urlOf(name, { ...query, version: near }));
}
