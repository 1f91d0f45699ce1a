import type { Command } from 'commander';
import type { VersionFlags } from './application-version';
import { brokerOption } from './broker-option';
import { type ReportFlags, reportOptions } from './report-options';
import { once, repeated } from './value-parsers';
import { versionOption } from './version-option';

export interface GateFlags extends VersionFlags, ReportFlags {
  to: string;
  ignore?: string[];
}

/** What `can-i-deploy` and `plan` share. */
export function gateOptions(command: Command): Command {
  command
    .argument('<app[@version]...>', "what to deploy; the version defaults to the CI's or git's commit")
    .addOption(versionOption())
    .requiredOption('--to <environment>', 'where to deploy', once)
    .option('--ignore <app>', 'show what it says of this application, but let it pass (repeatable)', repeated)
    .addOption(brokerOption());
  return reportOptions(command);
}
