import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OutputFlags } from '../reports/print-receipt';
import { RENDERERS, type ReportFormat } from '../reports/renderers';

export interface ReportFlags extends OutputFlags {
  format?: ReportFormat;
  report?: ReportFile[];
}

interface ReportFile {
  format: ReportFormat;
  file: string;
}

const FORMATS = Object.keys(RENDERERS) as ReportFormat[];

export function reportOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'how to print the answer').choices(FORMATS).conflicts('json'))
    .option('--report <format=file>', 'also write it to a file, as in junit=readset.xml (repeatable)', addReportFile);
}

function addReportFile(text: string, earlier: ReportFile[] = []): ReportFile[] {
  const [, name, file] = /^(\w+)=(.+)$/.exec(text) ?? [];
  const format = FORMATS.find((known) => known === name?.toLowerCase());
  if (!format || !file) throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(', ')}.`);
  return [...earlier, { format, file }];
}
