import { type ApplicationVersion, ReadsetError } from '@readset/contract';
import { requireApplication } from '../../storage/applications';
import { describeEnvironment } from '../../storage/descriptions';
import { mainHeads } from '../../storage/fleet/version-queries';
import { labelHead } from '../../storage/labels';
import { labelledVersions } from '../../storage/pact/labelled-versions';
import type { Session } from '../../storage/session';
import type { VersionRow } from '../../storage/tables';
import { recentVersions } from '../../storage/versions';
import type { VersionSelector } from './read-matrix-query';

/** The versions that a selector stands for, of which there is at least one. */
export async function resolveVersions(
  session: Session,
  selector: Partial<VersionSelector> & { pacticipant: string },
): Promise<[ApplicationVersion, ...ApplicationVersion[]]> {
  const application = selector.pacticipant;
  await requireApplication(session, application);
  const [where, names] = await lookUp(session, application, selector);
  const [first, ...rest] = names.map((version) => ({ application, version }));
  if (first) return [first, ...rest];
  throw new ReadsetError('unknown-name', `${application} has no version ${where}.`);
}

async function lookUp(
  session: Session,
  application: string,
  { version, branch, tag, environment, mainBranch, latest }: Partial<VersionSelector>,
): Promise<[where: string, names: string[]]> {
  const namesOf = (...rows: (VersionRow | undefined)[]): string[] => rows.flatMap((row) => row?.name ?? []);
  if (version) return [version, [version]];
  if (branch) {
    const head = await labelHead(session, application, { kind: 'branch', name: branch });
    return [`on the branch ${branch}`, namesOf(head)];
  }
  if (tag) {
    const tagged = await labelledVersions(session, application, { kind: 'tag', name: tag });
    return [`tagged ${tag}`, tagged.slice(0, latest ? 1 : undefined).map(({ name }) => name)];
  }
  if (environment) {
    const { live } = await describeEnvironment(session, environment);
    return [`in ${environment}`, live.filter((each) => each.application === application).map((each) => each.version)];
  }
  if (mainBranch) return ['on its main branch', (await mainHeads(session, [application])).map((head) => head.version)];
  return ['yet', namesOf(...(await recentVersions(session, application, 1)))];
}
