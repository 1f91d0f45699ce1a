import type { Command } from 'commander';
import { type BrokerFlags, brokerOption } from './broker-option';
import { type ReportFlags, reportOptions } from './report-options';
import { filled, repeated } from './value-parsers';

export interface GateFlags extends BrokerFlags, ReportFlags {
  to: string;
  ignore?: string[];
}

/** What `can-i-deploy` and `plan` share. */
export function gateOptions(command: Command): Command {
  command
    .argument('<app[@version]...>', "what to deploy; the version defaults to the CI's or git's commit")
    .requiredOption('--to <environment>', 'where to deploy', filled)
    .option('--ignore <app>', 'show what it says of this application, but let it pass (repeatable)', repeated)
    .addOption(brokerOption());
  return reportOptions(command);
}
