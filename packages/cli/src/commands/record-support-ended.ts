import { versioned } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { type EventFlags, eventOptions } from '../options/event-options';
import { versionOption } from '../options/version-option';
import { recordEvent } from '../record-event';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) =>
    eventOptions(it)
      .argument('<app[@version]>', "the version defaults to the CI's or git's commit")
      .addOption(versionOption()),
  examples: ['record-support-ended ios-app@2.9.0 --to production'],

  async run([name = ''], flags) {
    const { application, version } = await applicationVersion(name, flags);
    const news = `${versioned(application, version)} is no longer supported`;
    return recordEvent({ kind: 'support-ended', application, version }, news, flags);
  },
};
