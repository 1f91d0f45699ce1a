import type { Finding } from '@readset/contract';
import type { Paint, Style } from '../terminal/painter';
import { printable } from '../terminal/printable';
import { describeFinding } from './describe-finding';
import type { Report, Table } from './report';
import { summarise } from './summarise';

const VERDICT_COLOURS = { yes: 'green', no: 'red', unknown: 'magenta' } as const;
const SEVERITY_COLOURS = { break: 'red', risk: 'yellow', unknown: 'magenta', note: 'cyan' } as const;
const LABEL_WIDTH = 'consumer'.length;

/** Like a compiler: each finding with its places, and the verdict last, where the eye lands in a log. */
export function renderText(report: Report, paint: Paint): string {
  const { verdict, details, findings } = summarise(report);
  const ending = [
    ...(verdict ? [paint(verdict, 'bold', VERDICT_COLOURS[report.answer.verdict])] : []),
    ...details.map((detail) => paint(detail)),
    ...(report.link ? [paint(`See ${report.link}`, 'dim')] : []),
  ];
  const blocks = [
    ...findings.map((finding) => findingLines(finding, paint)),
    ...(report.tables ?? []).map((table) => tableLines(table, paint)),
    ending,
  ];
  return blocks.map((lines) => lines.join('\n')).join('\n\n');
}

export function findingLines(finding: Finding, paint: Paint): string[] {
  const { heading, message, facts } = describeFinding(finding);
  const weight: Style[] = finding.blocking ? ['bold'] : [];
  return [
    `${paint(heading, ...weight, SEVERITY_COLOURS[finding.severity])}: ${paint(message, ...weight)}`,
    ...facts.map(({ label, text, isCode }) => {
      const gutter = paint(`${label.padStart(LABEL_WIDTH)} |`, 'dim');
      return `  ${gutter} ${isCode ? paint(text, 'cyan') : paint(text)}`;
    }),
  ];
}

function tableLines({ caption, header, rows }: Table, paint: Paint): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = header.map((name, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), name.length),
  );
  const line = (row: string[]): string =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
  return [paint(caption, 'bold'), paint(line(header), 'dim'), ...cells.map(line)];
}
