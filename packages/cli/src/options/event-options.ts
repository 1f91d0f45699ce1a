import type { Command } from 'commander';
import type { OutputFlags } from '../reports/print-receipt';
import type { VersionFlags } from './application-version';
import { brokerOption } from './broker-option';
import { once, time } from './value-parsers';

export interface EventFlags extends VersionFlags, OutputFlags {
  to: string;
  at?: string;
  instance?: string;
}

/** The options of every `record-…` command. */
export function eventOptions(command: Command): Command {
  return command
    .requiredOption('--to <environment>', 'where it happened', once)
    .option('--at <time>', 'when it happened, such as 2027-01-09T10:00Z (default: now)', time)
    .addOption(brokerOption());
}
