import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { type EventFlags, eventOptions } from '../options/event-options';
import { recordEvent } from '../record-event';
import { versioned } from '../reports/wording';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) => eventOptions(it).argument('<app[@version]>', "the version defaults to the CI's or git's commit"),
  examples: ['record-support-ended ios-app@2.9.0 --to production'],

  run([name = ''], flags) {
    const { application, version } = applicationVersion(name);
    const news = `${versioned(application, version)} is no longer supported`;
    return recordEvent({ kind: 'support-ended', application, version }, news, flags);
  },
};
