import { childPath, type EACH_ITEM, type EACH_VALUE, type PathStep } from '@readset/contract';
import type { Field } from '@readset/schema';
import { isNeeded, type Maybe, type Need } from '../reads/need';

/** The place of each name that the source reads on a path that no test took. */
export type Mentions = Map<string, string>;

/** The needs under an object: those recorded, and those of the `known` fields that a copy or the source may reach. */
export function fieldNeeds(need: Need, known: Field[], mentions: Mentions): [string, Need][] {
  const recorded = [...need.children].filter((entry): entry is [string, Need] => typeof entry[0] === 'string');
  const needs = new Map(recorded.filter(([, child]) => isNeeded(child)));
  // Code that no test ran takes this object and names nothing in it, so it may hand the object on whole.
  const isHandedOn =
    need.reason !== undefined &&
    need.derived !== 'element' &&
    needs.size === 0 &&
    !known.some(({ key }) => mentions.has(key));
  const whole =
    need.whole ?? (isHandedOn && need.reason ? { reason: need.reason, location: need.location } : undefined);
  for (const { key } of whole || mentions.size > 0 ? known : []) {
    const mention = mentions.get(key);
    const maybe =
      whole ?? (mention === undefined ? undefined : { reason: 'untested-code' as const, location: mention });
    if (!maybe || needs.has(key)) continue;
    const listed = need.children.get(key);
    if (!listed?.ignored)
      needs.set(key, listed ? { ...listed, ...maybe, whole } : derive(need, key, maybe, whole, 'field'));
  }
  return [...needs];
}

/** The need of a list's items or a map's values. With an empty example, the source may still read them. */
export function elementNeed(need: Need, step: typeof EACH_ITEM | typeof EACH_VALUE): Need | undefined {
  const listed = need.children.get(step);
  if (listed && (listed.ignored || isNeeded(listed))) return listed.ignored ? undefined : listed;
  const maybe = need.whole ?? { reason: need.reason ?? 'untested-code', location: need.location };
  const derived = derive(
    need,
    step,
    maybe,
    need.whole,
    need.reason && need.derived !== 'element' ? 'field' : 'element',
  );
  return listed ? { ...listed, ...maybe, derived: derived.derived } : derived;
}

function derive(parent: Need, step: PathStep, maybe: Maybe, whole: Maybe | undefined, derived: Need['derived']): Need {
  return { path: childPath(parent.path, step), isRead: false, ...maybe, whole, derived, children: new Map() };
}
