import type { FieldRow, FieldsAnswer, FieldUse } from '@readset/contract';
import { distinct, distinctBy } from './distinct';
import { type Footprint, loadFootprint } from './drop/footprint';
import { type Hold, holdsOnField } from './drop/holds-on';
import { ruleOnHolds, ruleOnUnknownUses } from './drop/rule-on-drop';
import type { Fleet } from './fleet';
import { answerFrom } from './policy/ruling';

const STRONGEST_FIRST: FieldUse['use'][] = ['read', 'maybe-read', 'decode'];

type Heading = Omit<FieldRow, 'consumers' | 'unread' | 'drop'>;

/** Every field of a producer against every live or main-branch consumer. It is a report, so its verdict is yes. */
export async function fields(fleet: Fleet, { producer }: { producer: string }, now: Date): Promise<FieldsAnswer> {
  const footprint = await loadFootprint(fleet, producer, now.getTime());
  const present = footprint.readings.filter(({ party }) => party.standing !== 'departed');
  const consumers = distinct(present.map(({ party }) => party.version.application)).sort();

  const rows = headingsOf(footprint).map(({ heading, declarations }): FieldRow => {
    const target = { path: heading.field, channels: [heading.channel], fields: declarations };
    const holds = holdsOnField(footprint, target, target.path);
    const current = holds.filter(({ party }) => party.standing !== 'departed');
    const { verdict, safeAfter } = answerFrom([
      // One present use settles the answer, so the rest need no wording.
      ...ruleOnHolds(footprint, current.length > 0 ? current.slice(0, 1) : holds, target),
      ...(current.length > 0 ? [] : ruleOnUnknownUses(footprint, target)),
    ]);
    const used = usesIn(current);
    const uses = consumers.map((consumer) => used.get(consumer) ?? { consumer, use: 'unread' as const });
    return { ...heading, unread: current.length === 0, consumers: uses, drop: { verdict, safeAfter } };
  });
  const caveats = ruleOnUnknownUses(footprint, { fields: [] }).map((ruling) => ({ ...ruling, blocking: false }));
  return { ...answerFrom(caveats), producer, consumers, fields: rows };
}

/** One for each field of any version in use, and for each that consumers' examples have where no schema lists any. */
function headingsOf({
  fields: offered,
  readings,
}: Footprint): { heading: Heading; declarations: Footprint['fields'] }[] {
  const listed = new Map<string, { heading: Heading; declarations: Footprint['fields'] }>();
  for (const declaration of offered) {
    const { channel, type, path, label, deprecated, schemaLocation } = declaration.field;
    const key = JSON.stringify([channel, type, path]);
    const heading = { channel, type, field: path, fieldType: label, deprecated, schemaLocation };
    if (!listed.get(key)?.declarations.push(declaration)) listed.set(key, { heading, declarations: [declaration] });
  }
  const unlisted = readings
    .flatMap(({ usage }) => [...usage.unlisted, ...usage.unlistedUnread])
    .filter(({ channel, path }) => path !== '' && !listed.has(JSON.stringify([channel, undefined, path])))
    .map(({ channel, path }) => ({
      heading: { channel, field: path, fieldType: 'unlisted', deprecated: false },
      declarations: [],
    }));
  return [...listed.values(), ...distinctBy(unlisted, ({ heading }) => [heading.channel, heading.field])];
}

/** Each consumer's strongest use. */
function usesIn(holds: Hold[]): Map<string, FieldRow['consumers'][number]> {
  const weakestFirst = holds
    .toSorted((a, b) => STRONGEST_FIRST.indexOf(a.use) - STRONGEST_FIRST.indexOf(b.use))
    .reverse();
  return new Map(
    weakestFirst.map(({ party, use, location, reason, channel, path, isShared }) => [
      party.version.application,
      {
        consumer: party.version.application,
        use,
        location,
        reason,
        via: isShared ? `${path} on ${channel}` : undefined,
      },
    ]),
  );
}
