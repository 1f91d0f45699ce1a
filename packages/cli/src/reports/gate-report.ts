import { type Answer, listed, pageUrls, type PlanQuestion, versioned } from '@readset/contract';
import type { Report } from './report';

/** What the reports of `can-i-deploy` and `plan` share. `subject` names the versions, for their conclusions. */
export function gateReport(
  command: string,
  { versions, environment }: PlanQuestion,
  answer: Answer,
  broker: string,
): Report & { subject: string } {
  const names = versions.map(({ application, version }) => versioned(application, version));
  const blocking = answer.findings.find((finding) => finding.blocking);
  const toExplain =
    versions.find(({ application }) => application === blocking?.consumer || application === blocking?.producer) ??
    versions[0];
  return {
    title: `${command} ${names.join(' ')} --to ${environment}`,
    subject: listed(names),
    answer,
    link:
      toExplain &&
      `${broker}/${pageUrls.application(toExplain.application, { version: toExplain.version, environment })}`,
    ownApplications: versions.map(({ application }) => application),
  };
}
