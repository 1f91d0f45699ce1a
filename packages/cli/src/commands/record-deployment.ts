import { versioned } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { type EventFlags, eventOptions } from '../options/event-options';
import { filled } from '../options/value-parsers';
import { versionOption } from '../options/version-option';
import { recordEvent } from '../record-event';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) =>
    eventOptions(it)
      .argument('<app[@version]>', "the version defaults to the CI's or git's commit")
      .addOption(versionOption())
      .option('--instance <name>', 'one of several that run side by side, such as a region', filled),
  examples: [
    'record-deployment billing --to production',
    'record-deployment billing@1.4.0 --to production --instance eu --at 2027-01-02T09:30Z',
  ],

  async run([name = ''], flags) {
    const { application, version } = await applicationVersion(name, flags);
    const news = `${versioned(application, version)} is deployed`;
    return recordEvent({ kind: 'deployment', application, version, instance: flags.instance }, news, flags);
  },
};
