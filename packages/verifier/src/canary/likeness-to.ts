import { isJsonObject, type Json, type MessageInteraction } from '@readset/contract';
import { readsOf } from '@readset/rules';
import { marksOf } from './discriminator-of';

/** A value that marks the event's kind outweighs any number of fields, and a field that is there one that is not. */
const WEIGHTS = { marked: 1e6, present: 1, absent: -1e-6 };

/** Scores how much a record looks like the event that one of these interactions reads. */
export function likenessTo(
  interactions: MessageInteraction[],
  decode: (bytes: Buffer) => unknown,
): (bytes: Buffer) => number {
  const events = interactions.map((interaction) =>
    [...readsOf(interaction).need.children].flatMap(([key, need]) =>
      typeof key === 'string' && need.isRead ? { key, marks: marksOf(key, need) } : [],
    ),
  );
  return (bytes) => {
    let record: Json;
    try {
      record = decode(bytes) as Json;
    } catch {
      return -Infinity;
    }
    const weigh = ({ key, marks }: { key: string; marks: Json[] }): number => {
      if (!isJsonObject(record) || !Object.hasOwn(record, key)) return WEIGHTS.absent;
      return marks.includes(record[key] as Json) ? WEIGHTS.marked : WEIGHTS.present;
    };
    return Math.max(...events.map((fields) => fields.reduce((score, field) => score + weigh(field), 0)));
  };
}
