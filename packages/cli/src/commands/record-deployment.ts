import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { type EventFlags, eventOptions } from '../options/event-options';
import { filled } from '../options/value-parsers';
import { recordEvent } from '../record-event';
import { versioned } from '../reports/wording';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) =>
    eventOptions(it)
      .argument('<app[@version]>', "the version defaults to the CI's or git's commit")
      .option('--instance <name>', 'one of several that run side by side, such as a region', filled),
  examples: [
    'record-deployment billing --to production',
    'record-deployment billing@1.4.0 --to production --instance eu --at 2027-01-02T09:30Z',
  ],

  run([name = ''], flags) {
    const { application, version } = applicationVersion(name);
    const news = `${versioned(application, version)} is deployed`;
    return recordEvent({ kind: 'deployment', application, version, instance: flags.instance }, news, flags);
  },
};
