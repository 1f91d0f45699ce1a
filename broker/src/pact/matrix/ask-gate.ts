import type { ApplicationVersion, CheckedPair, DeployAnswer, Finding } from '@readset/contract';
import { canIDeploy, verdictOf } from '@readset/rules';
import { applicationNames } from '../../storage/applications';
import type { Session } from '../../storage/session';
import type { MatrixQuery, VersionSelector } from './read-matrix-query';
import { resolveVersions } from './resolve-versions';
import { targetOf } from './target-of';

export interface MatrixAnswer extends DeployAnswer {
  ignored: string[];
}

/** Puts a matrix query to the deployment gate. */
export async function askGate(session: Session, query: MatrixQuery): Promise<MatrixAnswer> {
  const { kind, fleet, environment } = await targetOf(session, query);
  const versions = await resolveAll(session, query.q);
  const applications = kind === 'each-other' ? await applicationNames(session) : [];
  const outsiders = applications.filter((name) => !versions.some(({ application }) => application === name));
  const ask = (ignore: string[]): Promise<DeployAnswer> =>
    canIDeploy(fleet, { versions, environment, ignore: [...ignore, ...outsiders] }, session.now);

  let ignored = query.ignore.filter(isWhole).map(({ pacticipant }) => pacticipant);
  let answer = await ask(ignored);
  const someVersions = await resolveAll(
    session,
    query.ignore.filter((selector) => !isWhole(selector)),
  );
  if (someVersions.length > 0) {
    ignored = [...ignored, ...failingOnlyIn(someVersions, answer)];
    answer = await ask(ignored);
  }

  const isInside = ({ consumer = '', producer = '' }: Finding | CheckedPair): boolean =>
    !outsiders.includes(consumer) && !outsiders.includes(producer);
  const told = answer.findings.filter((finding) => finding.blocking || isInside(finding));
  const findings = kind === 'heads' ? told.flatMap((finding) => withoutDeployments(finding, environment)) : told;
  return { ...answer, verdict: verdictOf(findings), findings, checked: answer.checked.filter(isInside), ignored };
}

async function resolveAll(session: Session, selectors: VersionSelector[]): Promise<ApplicationVersion[]> {
  const versions: ApplicationVersion[][] = [];
  for (const selector of selectors) versions.push(await resolveVersions(session, selector));
  return versions.flat();
}

function isWhole({ pacticipant: _pacticipant, ...which }: VersionSelector): boolean {
  return !Object.values(which).some(Boolean);
}

/** The gate ignores whole applications, so it may ignore those that stand in the way in no other version. */
function failingOnlyIn(ignored: ApplicationVersion[], { findings, checked }: DeployAnswer): string[] {
  const obstacles = [
    ...findings.filter(({ blocking }) => blocking),
    ...checked.filter(({ verdict }) => verdict !== 'yes'),
  ];
  const parties = obstacles.flatMap((each) => [
    { application: each.consumer, version: each.consumerVersion },
    { application: each.producer, version: each.producerVersion },
  ]);
  const heeded = parties.filter(
    (party) =>
      !ignored.some(({ application, version }) => application === party.application && version === party.version),
  );
  return ignored
    .map(({ application }) => application)
    .filter((name) => !heeded.some(({ application }) => application === name));
}

/** Among heads nothing is deployed: a provider that has no version is missing evidence, and no topic has a history. */
function withoutDeployments(finding: Finding, heads: string): Finding[] {
  if (finding.rule === 'history-short') return [];
  if (finding.rule !== 'producer-not-live') return [finding];
  const { consumer, producer } = finding;
  return [
    {
      ...finding,
      rule: 'producer-unknown',
      severity: 'unknown',
      message: `${consumer} calls ${producer}, which has no version among ${heads}.`,
      remedy: `Have the build of ${producer} publish its schemas, or its verification results with its branch.`,
    },
  ];
}
