import {
  childPath,
  type Difference,
  expectedButGot,
  isJsonObject,
  type Json,
  type JsonObject,
  KIND_NAMES,
  kindOf,
} from '@readset/contract';

export interface NearestChoice {
  /** The choice's own example, with its lists as long as the value's. */
  standIn: Json;
  /** What the value lacks of it, or has as only another choice does. */
  differences: Difference[];
}

/**
 * The one of `oneOf`'s objects that a value is most like. Text in common tells which that is, as `type: 'card'` does.
 * Failing that, it is the one that differs least.
 */
export function nearestChoice(choices: JsonObject[], value: JsonObject, path: string): NearestChoice | undefined {
  const ranked = choices.map((choice) => ({
    shared: Object.entries(choice).filter(([key, text]) => typeof text === 'string' && text === value[key]).length,
    ...heldAgainst(choice, choices, value, path),
  }));
  return ranked.sort((a, b) => b.shared - a.shared || a.differences.length - b.differences.length)[0];
}

const kindName = (value: Json): string => KIND_NAMES[typeof value === 'bigint' ? 'number' : kindOf(value)];

/** `rivals` is what all the choices hold at this place. */
function heldAgainst(example: Json, rivals: Json[], value: Json | undefined, path: string): NearestChoice {
  if (value === undefined) {
    return { standIn: example, differences: [{ part: 'body', path, cause: 'missing', message: 'it is missing' }] };
  }
  if (Array.isArray(example) && Array.isArray(value)) {
    const items = rivals.filter((rival) => Array.isArray(rival)).flat();
    const held = value.map((item, index) =>
      heldAgainst(example[index] ?? example[0] ?? item, items, item, `${path}[${index}]`),
    );
    return { standIn: held.map(({ standIn }) => standIn), differences: held.flatMap(({ differences }) => differences) };
  }
  if (isJsonObject(example) && isJsonObject(value)) {
    const held = Object.entries(example).map(([key, inner]) => {
      const memberOf = (object: JsonObject): Json[] => (Object.hasOwn(object, key) ? [object[key] ?? null] : []);
      const members = rivals.filter(isJsonObject).flatMap(memberOf);
      return { key, ...heldAgainst(inner, members, memberOf(value)[0], childPath(path, key)) };
    });
    return {
      standIn: Object.fromEntries(held.map(({ key, standIn }) => [key, standIn])),
      differences: held.flatMap(({ differences }) => differences),
    };
  }
  const [wanted, found] = [kindName(example), kindName(value)];
  const isCrossed = example !== null && wanted !== found && rivals.some((rival) => kindName(rival) === found);
  const difference: Difference = { part: 'body', path, ...expectedButGot(wanted, value, 'type'), actual: value };
  return { standIn: example, differences: isCrossed ? [difference] : [] };
}
