import { type FieldUse, isWithin, parsePath } from '@readset/contract';
import { MAYBE_REASONS } from '../../findings/detection-of';
import { distinct } from '../distinct';
import { canTakeOver } from '../policy/event-types';
import type { Party } from '../scene/party';
import { steadyWriters } from '../scene/supply';
import { topicsWrittenBy, writes } from '../versions';
import type { Footprint, Reading } from './footprint';
import type { Target } from './target';

/** One consumer version's use of what is to be dropped. */
export interface Hold extends FieldUse {
  party: Party;
  channel: string;
  /** Absent for the use of a channel as a whole. */
  path?: string;
  /** The use is of another path or channel that has the same record or message type. */
  isShared?: boolean;
}

export function holdsOnField(footprint: Footprint, target: Target, path: string): Hold[] {
  const spellings = distinct([path, ...target.fields.map(({ field }) => field.keyPath)]);
  return [
    ...listedHolds(footprint, target, spellings),
    ...footprint.unlistedReadings.flatMap((reading) => unlistedHolds(reading, target, path, spellings)),
  ];
}

export async function holdsOnChannels(
  { evidence, current, scenes, readings }: Footprint,
  { channels = [] }: Target,
): Promise<Hold[]> {
  const without = [{ ...current, offer: undefined }];
  const holds: Hold[] = [];
  for (const { party, contract, producer, usage } of readings) {
    for (const channel of channels.filter((each) => usage.channels.includes(each))) {
      const others = (party.scene ? [party.scene] : scenes).flatMap((scene) => steadyWriters(scene, channel, without));
      if (!(await canTakeOver(evidence, contract, channel, producer, others)))
        holds.push({ party, channel, use: 'read' });
    }
  }
  return holds;
}

function listedHolds({ readingsByField }: Footprint, { fields }: Target, spellings: string[]): Hold[] {
  const holds: Hold[] = [];
  for (const offered of fields) {
    const { id } = offered.field;
    for (const reading of readingsByField.get(id) ?? []) {
      const use = reading.producer === offered.producer && reading.usage.fields.get(id);
      if (!use) continue;
      const isHere =
        fields.some(({ field }) => field.channel === use.channel) &&
        spellings.some((spelling) => isWithin(use.path, spelling));
      holds.push({ party: reading.party, isShared: !isHere, ...use });
    }
  }
  return holds;
}

function unlistedHolds(reading: Reading, target: Target, path: string, spellings: string[]): Hold[] {
  const { party, usage } = reading;
  const unlisted = usage.unlisted.filter((use) =>
    spellings
      .filter((spelling) => !use.ignores.some((ignored) => isWithin(spelling, ignored)))
      .some((spelling) => isWithin(use.path, spelling) || (use.whole && isWithin(spelling, use.path))),
  );
  const mentioned = usage.unlistedMentions
    .filter(({ name }) => spellings.some((spelling) => parsePath(spelling).at(-1) === name))
    .map(({ channel, location }) => ({
      use: 'maybe-read' as const,
      reason: MAYBE_REASONS['untested-code'],
      channel,
      path,
      location,
    }));
  return [...unlisted, ...mentioned]
    .filter(({ channel }) => mayBeOn(target, reading, channel))
    .map((use) => ({ ...use, party }));
}

function mayBeOn({ channels }: Target, { contract, producer, usage }: Reading, channel: string): boolean {
  const isAnothersTopic =
    contract.topics.includes(channel) && topicsWrittenBy(producer).length > 0 && !writes(producer, channel);
  if (isAnothersTopic) return false;
  // A message that names no topic may be on any of them.
  if (!usage.channels.includes(channel)) return channels?.some((each) => writes(producer, each)) ?? true;
  return channels?.includes(channel) ?? true;
}
