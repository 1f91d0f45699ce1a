import type { Command } from 'commander';
import { type ReportFlags, reportOptions } from './report-options';
import { filled, repeated } from './value-parsers';

export interface SchemaFlags extends ReportFlags {
  type?: string;
  include?: string[];
  against?: string;
}

/** What `check` and `lint` share. */
export function schemaOptions(command: Command): Command {
  command
    .option('--against <dir|ref>', 'take the earlier version from this folder or git ref', filled)
    .option('--type <name>', 'the record or message, where a file has several', filled)
    .option('--include <path>', 'a folder or file to search for imports (repeatable)', repeated);
  return reportOptions(command);
}
