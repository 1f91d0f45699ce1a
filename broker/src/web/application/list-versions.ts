import type { ApplicationVersion } from '@readset/contract';
import type { Stay } from '@readset/rules';
import { labelsOf } from '../../storage/labels';
import { recentVersions, requireVersion } from '../../storage/versions';
import type { Visit } from '../page';

const LATEST = 20;

export interface ListedVersion {
  version: string;
  publishedAt: number;
  branches: string[];
  /** Where it is live now. */
  stays: Stay[];
}

/** The latest versions, with the chosen one and those that are live however old they are. Newest first. */
export async function listVersions({ fleet, session }: Visit, chosen: ApplicationVersion): Promise<ListedVersion[]> {
  const { application } = chosen;
  const live = await fleet.live({ applications: [application] }, session.now.getTime());
  const rows = await recentVersions(session, application, LATEST);
  for (const wanted of [chosen, ...live.map(({ version }) => version)]) {
    if (!rows.some(({ name }) => name === wanted.version)) rows.push(await requireVersion(session, wanted));
  }
  const listed: ListedVersion[] = [];
  for (const { id, name, published_at } of rows.sort((a, b) => b.id - a.id)) {
    listed.push({
      version: name,
      publishedAt: published_at,
      branches: await labelsOf(session, id, 'branch'),
      stays: live.filter(({ version }) => version.version === name),
    });
  }
  return listed;
}
