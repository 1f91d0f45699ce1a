import { type DropQuestion, formatPath, isWithin, parsePath, ReadsetError, unknownName } from '@readset/contract';
import { channelMatches } from '../../findings/channel-matches';
import { distinct } from '../distinct';
import type { Footprint } from './footprint';

/** What is to be dropped: a field, on one channel or on all, or a whole channel. */
export interface Target {
  path?: string;
  /** Absent means every channel. */
  channels?: string[];
  /** The field in each version of the producer that has it. */
  fields: Footprint['fields'];
}

export function targetOf(footprint: Footprint, { producer, field, channel }: DropQuestion): Target {
  if (!field && channel === undefined)
    throw new ReadsetError('usage', 'Name the field to drop, or a channel with --channel.');
  const channels = channel === undefined ? undefined : channelsNamed(footprint, channel);
  if (!field) return { channels, fields: [] };

  const path = formatPath(parsePath(field));
  const isAsked = (each: { channel: string }): boolean => channels?.includes(each.channel) ?? true;
  const offered = footprint.fields.filter((each) => isAsked(each.field));
  const unlisted = footprint.readings
    .flatMap(({ usage }) => [...usage.unlisted, ...usage.unlistedUnread])
    .filter(isAsked);
  const fields = offered.filter((each) => each.field.path === path || each.field.keyPath === path);
  const mentions = footprint.readings.flatMap(({ usage }) => usage.unlistedMentions).filter(isAsked);
  const isMentioned = mentions.some(({ name }) => name === parsePath(path).at(-1));
  if (fields.length > 0 || isMentioned || unlisted.some((use) => isWithin(use.path, path)))
    return { path, channels, fields };
  const known = [...offered.map((each) => each.field.path), ...unlisted.map((use) => use.path)];
  throw unknownName(`field of ${channel ?? producer}`, field, known);
}

function channelsNamed({ current, channels: offered, readings }: Footprint, asked: string): string[] {
  const known = distinct([...offered, ...readings.flatMap(({ usage }) => usage.channels)]);
  const channels = known.filter((channel) => channelMatches(asked, channel));
  if (channels.length === 0) throw unknownName(`channel of ${current.application}`, asked, known);
  return channels;
}
