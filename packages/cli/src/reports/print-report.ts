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
  process.stdout.write(`${RENDERERS[json ? 'json' : format](report, painter(process.stdout))}\n`);
  return report.answer.verdict;
}
