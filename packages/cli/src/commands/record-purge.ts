import type { CommandDefinition } from '../command-definition';
import { type EventFlags, eventOptions } from '../options/event-options';
import { filled } from '../options/value-parsers';
import { recordEvent } from '../record-event';

export const command: CommandDefinition<EventFlags> = {
  configure: (it) => eventOptions(it).argument('<topic>', 'the topic that was emptied', filled),
  examples: ['record-purge orders.order-placed --to test'],

  run: ([topic = ''], flags) => recordEvent({ kind: 'purge', topic }, `${topic} was purged`, flags),
};
