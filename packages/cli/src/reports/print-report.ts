import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Verdict } from '@readset/contract';
import type { ReportFlags } from '../options/report-options';
import { painter } from '../terminal/painter';
import { RENDERERS } from './renderers';
import type { Report } from './report';

export function printReport(report: Report, { json, format = 'text', report: files = [] }: ReportFlags): Verdict {
  // Files go first: if one can't be written, the error is all that is printed.
  for (const { format: fileFormat, file } of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${RENDERERS[fileFormat](report, painter())}\n`);
  }
  // Only a terminal has columns, so a log keeps each sentence on one line, where a search finds it.
  const { stdout } = process;
  stdout.write(`${RENDERERS[json ? 'json' : format](report, painter(stdout), stdout.columns || undefined)}\n`);
  return report.answer.verdict;
}
