import { childPath, formatPath, parsePath } from '@readset/contract';
import type { Field } from '@readset/schema';
import { toleratesAbsence } from './absence-facts';
import type { Facts } from '../problem';
import { decodesThroughReader, type Reading } from '../reads/reading';
import { fieldAt, membersOf } from '../shapes';
import type { FieldStop } from '../walk/stops';

/** Code that reads the members of a Protobuf oneof counts on knowing them all, and on no two being set together. */
export function oneofFacts({ need, fields, objects, route }: FieldStop, reading: Reading): Facts[] {
  const { before, writer } = fields;
  if (!before?.oneof || !writer || (need.whole && !need.isRead)) return [];
  const parent = formatPath(parsePath(need.path).slice(0, -1));
  const isShown = ({ key }: Field): boolean => Boolean(reading.shown.get(childPath(parent, key))?.kinds.size);
  const [earlier, members] = [membersOf(objects.before, before), membersOf(objects.writer, writer)];
  const isAmong = (others: Field[], { number }: Field): boolean => others.some((other) => other.number === number);

  const added = toleratesAbsence(need, reading)
    ? []
    : members.filter((each) => !isAmong(earlier, each) && !isShown(each));
  // The consumer's own oneof keeps one member, which its format reports.
  const freed = decodesThroughReader(reading)
    ? []
    : earlier.filter((each) => each !== before && isShown(each) && !isAmong(members, each));
  return [
    ...added.map(
      (field): Facts => ({
        rule: 'field-may-be-absent',
        producersAlone: true,
        instance: field.key,
        detail: `the producer may set ${field.name} in its place, a new member of ${field.oneof} that it was never shown`,
        witness: { route: [...route, { field }] },
      }),
    ),
    ...freed
      .filter(({ key }) => fieldAt(objects.writer, key))
      .map(
        ({ key, name }): Facts => ({
          rule: 'values-widened',
          producersAlone: true,
          instance: key,
          detail: `the producer may now set ${name} beside it, since they no longer share a oneof`,
        }),
      ),
  ];
}
