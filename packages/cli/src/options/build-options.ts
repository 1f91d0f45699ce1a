import type { Command } from 'commander';
import { brokerOption } from './broker-option';
import { configOption } from './config-option';
import { filled } from './value-parsers';

/** What `publish` and `verify` share: they run in an application's folder, in its build. */
export function buildOptions(command: Command): Command {
  return command
    .addOption(configOption())
    .option('--version <version>', "this build's version (default: the CI's or git's commit)", filled)
    .option('--branch <branch>', "its branch (default: the CI's or git's)", filled)
    .addOption(brokerOption());
}
