import { relative, resolve, sep } from 'node:path';
import type { Finding } from '@readset/contract';
import { painter } from '../terminal/painter';
import { printable } from '../terminal/printable';
import { describeFinding } from './describe-finding';
import { findingLines } from './render-text';
import type { Report } from './report';
import { summarise } from './summarise';

/** Workflow commands of GitHub Actions, which show each finding on its line of the pull request. */
export function renderGithub(report: Report): string {
  const { verdict, details, findings } = summarise(report);
  const ending = [verdict, ...details, report.link].flatMap((line) => (line ? printable(line) : []));
  const level = report.answer.verdict === 'yes' ? 'notice' : 'error';
  return [
    ...findings.map((finding) => annotation(finding, report)),
    workflowCommand(level, { title: `readset ${report.title}` }, ending),
  ].join('\n');
}

function annotation(finding: Finding, { ownApplications = [], projectDir = '.' }: Report): string {
  const level = finding.blocking ? 'error' : finding.severity === 'note' ? 'notice' : 'warning';
  const isOwnCode = finding.consumer !== undefined && ownApplications.includes(finding.consumer);
  const place = placeProperties(projectDir, isOwnCode ? finding.location : finding.schemaLocation);
  return workflowCommand(
    level,
    { ...place, title: describeFinding(finding).heading },
    findingLines(finding, painter()),
  );
}

/** GitHub wants a path from the repository's root, and ours are from the project's. */
function placeProperties(projectDir: string, location = ''): Record<string, string> {
  const [, file, line] = /^(.+):(\d+)$/.exec(location) ?? [];
  if (!file || !line) return {};
  return { file: relative(process.env.GITHUB_WORKSPACE ?? '.', resolve(projectDir, file)).replaceAll(sep, '/'), line };
}

function workflowCommand(level: string, properties: Record<string, string>, lines: string[]): string {
  const pairs = Object.entries(properties).map(
    ([name, value]) => `${name}=${printable(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(',')}::${lines.join('\n').replace(/[%\n]/g, encodeURIComponent)}`;
}
