import { counted, type Finding } from '@readset/contract';
import type { Paint, Style } from '../terminal/painter';
import { printable } from '../terminal/printable';
import { wrapped } from '../terminal/wrapped';
import { describeFinding } from './describe-finding';
import type { Report, Table } from './report';
import { summarise } from './summarise';

const VERDICT_COLOURS = { yes: 'green', no: 'red', unknown: 'magenta' } as const;
const SEVERITY_COLOURS = { break: 'red', risk: 'yellow', unknown: 'magenta', note: 'cyan' } as const;
const MOST_OLD_RISKS = 10;
const INDENT = '  ';
const LABEL_WIDTH = 'consumer'.length;

/** Like a compiler: each finding with its places, and the verdict last, where the eye lands in a log. */
export function renderText(report: Report, paint: Paint, columns = Infinity): string {
  const { verdict, details, findings } = summarise(report);
  const ending = [
    ...(verdict ? [paint(verdict, 'bold', VERDICT_COLOURS[report.answer.verdict])] : []),
    ...details.flatMap((detail) => wrapped(detail, columns)).map((line) => paint(line)),
    ...(report.link ? [paint(`See ${report.link}`, 'dim')] : []),
  ];
  const blocks = [
    ...findings.filter((finding) => !isOld(finding)).map((finding) => findingLines(finding, paint, columns)),
    oldRiskLines(findings.filter(isOld), paint, columns),
    ...(report.tables ?? []).map((table) => tableLines(table, paint)),
    ending,
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

function isOld({ excused }: Finding): boolean {
  return excused === 'not-introduced';
}

/** They come back in every build, and in full would bury what this change did. */
function oldRiskLines(findings: Finding[], paint: Paint, columns: number): string[] {
  const lines = findings.slice(0, MOST_OLD_RISKS).flatMap((finding) => {
    const { heading, message } = describeFinding(finding);
    const places = [finding.channel, finding.location].filter(Boolean).join(', ');
    return wrapped(`${heading}: ${message}${places && ` (${places})`}`, columns);
  });
  const rest = findings.length - MOST_OLD_RISKS;
  if (rest > 0) lines.push(`--json also lists ${counted(rest, 'more old risk')}.`);
  return lines.map((line) => paint(line, 'dim'));
}

export function findingLines(finding: Finding, paint: Paint, columns = Infinity): string[] {
  const { heading, message, facts } = describeFinding(finding);
  const weight: Style[] = finding.blocking ? ['bold'] : [];
  const [first = '', ...rest] = wrapped(`${heading}: ${message}`, columns - INDENT.length);
  return [
    paint(first.slice(0, heading.length), ...weight, SEVERITY_COLOURS[finding.severity]) +
      paint(first.slice(heading.length), ...weight),
    ...rest.map((line) => INDENT + paint(line, ...weight)),
    ...facts.flatMap(({ label, text, isCode }) => {
      const lines = isCode
        ? [paint(text, 'cyan')]
        : wrapped(text, columns - gutter('').length - 1).map((line) => paint(line));
      return lines.map((line, index) => `${paint(gutter(index === 0 ? label : ''), 'dim')} ${line}`);
    }),
  ];
}

function gutter(label: string): string {
  return `${INDENT}${label.padStart(LABEL_WIDTH)} |`;
}

function tableLines({ caption, header, rows }: Table, paint: Paint): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = header.map((name, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), name.length),
  );
  const line = (row: string[]): string =>
    `${INDENT}${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
  return [paint(caption, 'bold'), paint(line(header), 'dim'), ...cells.map(line)];
}
