import { counted, type Finding } from '@readset/contract';
import { painter } from '../terminal/painter';
import { printable } from '../terminal/printable';
import { findingLines } from './render-text';
import type { Report, Table } from './report';
import { summarise } from './summarise';

/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM_FOR_FINDINGS = 50_000;

/** For a comment on a pull request, or a job's summary. */
export function renderMarkdown(report: Report): string {
  const { verdict, details, findings } = summarise(report);
  return [
    `### ${escaped(verdict ?? report.title)}`,
    ...details.map(escaped),
    ...findingBlocks(findings),
    ...(report.tables ?? []).map(tableBlock),
    ...(report.link ? [`[See it in the broker](<${report.link}>)`] : []),
  ].join('\n\n');
}

function findingBlocks(findings: Finding[]): string[] {
  const blocks: string[] = [];
  let room = ROOM_FOR_FINDINGS;
  for (const finding of findings) {
    // Each line starts with a word or a gutter of ours, so no user's text can close the fence.
    const block = ['```text', ...findingLines(finding, painter()), '```'].join('\n');
    room -= block.length;
    if (room < 0)
      return [...blocks, `There is no room for ${counted(findings.length - blocks.length, 'more finding')}.`];
    blocks.push(block);
  }
  return blocks;
}

function tableBlock({ caption, header, rows }: Table): string {
  const line = (cells: string[]): string => `| ${cells.map(escaped).join(' | ')} |`;
  return [`**${escaped(caption)}**`, '', line(header), `|${' --- |'.repeat(header.length)}`, ...rows.map(line)].join(
    '\n',
  );
}

/** An empty comment after `@` keeps a name from calling a person into the thread. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&#$!]|:(?=\/\/)/g, '\\$&')
    .replace(/(?<!\w)@/g, '@<!---->');
}
