import type { ConsumerContract, FieldUse, Offer } from '@readset/contract';
import { formatPlace } from '@readset/schema';
import type { Usage } from './comparison';
import { demandedFields } from './demanded-fields';
import { MAYBE_REASONS } from './detection-of';
import { isNeeded, type Need } from './reads/need';
import { pair } from './pairing/pairing';
import { walkReads } from './walk/walk-reads';

const STRENGTH: FieldUse['use'][] = ['unread', 'decode', 'maybe-read', 'read'];

/** Which of an offer's fields a contract holds in place. It follows the same walk as `compare`, so the two agree. */
export function usageOf(contract: ConsumerContract, offer: Offer): Usage {
  const { readings, unlisted, channels } = pair(contract, offer, offer);
  const fields: Usage['fields'] = new Map();
  const note = (id: string, use: FieldUse & { channel: string; path: string }): void => {
    if (STRENGTH.indexOf(use.use) > STRENGTH.indexOf(fields.get(id)?.use ?? 'unread')) fields.set(id, use);
  };
  for (const reading of readings) {
    const { channel } = reading;
    for (const { need, fields: found } of walkReads(reading).fields) {
      if (found.writer) note(found.writer.id, { ...useOf(need), channel, path: need.path });
    }
    for (const { path, reader, writer } of demandedFields(reading)) {
      const reason =
        reading.resolution?.decoding === 'fixed'
          ? 'it decodes with its own schema alone'
          : 'its own schema lists it with no default';
      note(writer.id, { use: 'decode', location: formatPlace(reader.place), reason, channel, path });
    }
  }
  return {
    channels: [...channels],
    fields,
    unlisted: unlisted.flatMap(({ channel, reads: { need: root, ignores } }) =>
      needsUnder(root).map((need) => ({
        ...useOf(need),
        channel,
        path: need.path,
        whole: need.whole !== undefined,
        ignores,
      })),
    ),
    unlistedMentions: unlisted.flatMap(({ channel, reads }) =>
      [...reads.mentions].map(([name, location]) => ({ channel, name, location })),
    ),
    unlistedUnread: unlisted.flatMap(({ channel, reads: { unread, ignores } }) =>
      [...unread, ...ignores].map((path) => ({ channel, path })),
    ),
  };
}

function useOf({ isRead, location, reason }: Need): FieldUse {
  return isRead ? { use: 'read', location } : { use: 'maybe-read', location, reason: reason && MAYBE_REASONS[reason] };
}

function needsUnder(need: Need): Need[] {
  const own = isNeeded(need) && (need.path !== '' || need.whole) ? [need] : [];
  return need.ignored ? [] : [...own, ...[...need.children.values()].flatMap(needsUnder)];
}
