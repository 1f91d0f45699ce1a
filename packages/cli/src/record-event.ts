import type { EnvironmentEvent } from '@readset/contract';
import { connect } from './options/connect';
import type { EventFlags } from './options/event-options';
import { printReceipt } from './reports/print-receipt';

type Happening<Event = EnvironmentEvent> = Event extends unknown ? Omit<Event, 'environment' | 'at'> : never;

/** `news` completes "Recorded that … in production". */
export async function recordEvent(happening: Happening, news: string, flags: EventFlags): Promise<void> {
  const event = { ...happening, environment: flags.to, at: flags.at };
  const receipt = await connect(flags).record(event);
  const where = flags.instance ? `${flags.to}, on ${flags.instance}` : flags.to;
  const line = `${receipt.changed ? 'Recorded' : 'The broker already knew'} that ${news} in ${where}.`;
  printReceipt([line], { ...event, ...receipt }, flags);
}
