import { versioned } from '@readset/contract';
import { splitVersion } from '@readset/client';
import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { type EventFlags, eventOptions } from '../options/event-options';
import { filled } from '../options/value-parsers';
import { versionOption } from '../options/version-option';
import { recordEvent } from '../record-event';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) =>
    eventOptions(it)
      .argument('<app[@version]>', 'with no version, whichever is deployed')
      .addOption(versionOption())
      .option('--instance <name>', 'the instance that it left', filled),
  examples: ['record-undeployment billing --to production'],

  async run([name = ''], flags) {
    const named = splitVersion(name);
    const { application, version } = (named.version ?? flags.version) ? await applicationVersion(name, flags) : named;
    const news = `${versioned(application, version)} is no longer deployed`;
    return recordEvent({ kind: 'undeployment', application, version, instance: flags.instance }, news, flags);
  },
};
