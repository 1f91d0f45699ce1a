import {
  type ApplicationVersion,
  type DeployQuestion,
  PUBLISH_FIRST,
  ReadsetError,
  unknownName,
} from '@readset/contract';
import type { Fleet, VersionSummary } from './fleet';
import { distinctVersions, isSameVersion } from './versions';

/** The versions that a question about deploying names. A misspelling anywhere in it is an error, never a yes. */
export async function candidatesOf(fleet: Fleet, question: DeployQuestion): Promise<VersionSummary[]> {
  const { versions, environment, ignore = [] } = question;
  if (versions.length === 0) throw new ReadsetError('usage', 'Name at least one application to deploy.');
  const environments = await fleet.environments();
  if (!environments.includes(environment)) throw unknownName('environment', environment, environments);
  await requireApplications(fleet, ignore);
  return requireVersions(fleet, versions);
}

export async function requireVersions(fleet: Fleet, wanted: ApplicationVersion[]): Promise<VersionSummary[]> {
  const found = await fleet.versions(wanted);
  const versions: VersionSummary[] = [];
  for (const each of distinctVersions(wanted)) {
    const version = found.find((other) => isSameVersion(other, each));
    if (!version) {
      await requireApplications(fleet, [each.application]);
      throw unknownName(
        `version of ${each.application}`,
        each.version,
        await fleet.recentVersions(each.application),
        PUBLISH_FIRST,
      );
    }
    versions.push(version);
  }
  return versions;
}

export async function requireApplications(fleet: Fleet, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const known = await fleet.applications();
  const stranger = names.find((name) => !known.includes(name));
  if (stranger !== undefined) throw unknownName('application', stranger, known, PUBLISH_FIRST);
}
