import type { ApplicationVersion, EnvironmentSummary, VersionDescription } from '@readset/contract';
import { requireEnvironment } from './environments';
import { labelsOf } from './labels';
import { loadManifest } from './publishing/manifest';
import type { Session } from './session';
import { requireVersion } from './versions';

export async function describeEnvironment(session: Session, name: string): Promise<EnvironmentSummary> {
  await requireEnvironment(session, name);
  const rows = await session.db
    .selectFrom('applications')
    .crossJoin('stays')
    .crossJoin('versions')
    .whereRef('stays.application', '=', 'applications.name')
    .whereRef('versions.id', '=', 'stays.version_id')
    .where('open', '=', 1)
    .select(['stays.application', 'versions.name as version', 'environment', 'kind', 'instance', 'since', 'until'])
    .execute();
  const live = rows
    .filter(({ environment, until }) => environment === name && (until === null || until > session.now.getTime()))
    .sort((a, b) => a.application.localeCompare(b.application) || a.since - b.since)
    .map(({ application, version, kind, instance, since, until }) => ({
      application,
      version,
      kind,
      instance: instance || undefined,
      since: new Date(since).toISOString(),
      until: until === null ? undefined : new Date(until).toISOString(),
    }));
  return { name, live };
}

export async function describeVersion(session: Session, wanted: ApplicationVersion): Promise<VersionDescription> {
  const version = await requireVersion(session, wanted);
  const { summary } = await loadManifest(session, version);
  return {
    application: version.application,
    version: version.name,
    branches: await labelsOf(session, version.id, 'branch'),
    publishedAt: new Date(version.published_at).toISOString(),
    offers: summary.offer !== undefined,
    contracts: summary.contracts.map(({ producer, hash }) => ({ producer, hash })),
  };
}
