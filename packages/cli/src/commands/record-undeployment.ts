import { splitVersion } from '@readset/client';
import type { CommandDefinition } from '../command-definition';
import { type EventFlags, eventOptions } from '../options/event-options';
import { filled } from '../options/value-parsers';
import { recordEvent } from '../record-event';
import { versioned } from '../reports/wording';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) =>
    eventOptions(it)
      .argument('<app[@version]>', 'with no version, whichever is deployed')
      .option('--instance <name>', 'the instance that it left', filled),
  examples: ['record-undeployment billing --to production'],

  run([name = ''], flags) {
    const { application, version } = splitVersion(name);
    const news = `${versioned(application, version)} is no longer deployed`;
    return recordEvent({ kind: 'undeployment', application, version, instance: flags.instance }, news, flags);
  },
};
