import type { Json } from '@readset/contract';
import type { Spot } from './files/spot';
import { formatAt } from './format-at';
import type { Constraint, Exact, Kind } from './keywords';
import { STRING_FORMATS } from './string-formats';

const KINDS_OF_TYPE = new Map<Json, Kind[]>([
  ...(['null', 'boolean', 'integer', 'string', 'array', 'object'] as const).map((kind): [Json, Kind[]] => [
    kind,
    [kind],
  ]),
  ['number', ['fraction', 'integer']],
  // YAML reads an unquoted `null` as the value.
  [null, ['null']],
]);

const SIZES = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'] as const;

export function readConstraints(spot: Spot): Constraint[] {
  if (spot.value === false) return [{ is: 'type', kinds: [] }];
  const constraints: Constraint[] = [];
  const [type, listed, constant, pattern] = ['type', 'enum', 'const', 'pattern'].map((key) => spot.get(key));
  if (type) constraints.push({ is: 'type', kinds: kindsAt(type) });
  if (constant) constraints.push({ is: 'enum', values: [constant.value] });
  if (listed) {
    constraints.push({
      is: 'enum',
      values: Array.isArray(listed.value) ? listed.value : listed.refuse('`enum` must be a list'),
    });
  }
  constraints.push(...bounds(spot, 'minimum', 'exclusiveMinimum'), ...bounds(spot, 'maximum', 'exclusiveMaximum'));
  const step = numberAt(spot, 'multipleOf');
  if (step !== undefined) {
    constraints.push({ is: 'multipleOf', limit: step > 0 ? step : spot.refuse('`multipleOf` must be above zero') });
  }
  for (const is of SIZES) {
    const limit = numberAt(spot, is);
    if (limit !== undefined) constraints.push({ is, limit: Number(limit) });
  }
  if (spot.isTrue('uniqueItems')) constraints.push({ is: 'uniqueItems' });
  if (pattern) {
    constraints.push({ is: 'pattern', pattern: spot.text('pattern') ?? pattern.refuse('`pattern` must be a string') });
  }
  return [...constraints, ...formatConstraints(formatAt(spot) ?? '')];
}

function kindsAt(type: Spot): Kind[] {
  const single = KINDS_OF_TYPE.get(type.value);
  if (single) return single;
  const known = 'object, array, string, number, integer, boolean or null';
  const kinds = [type.value].flat().flatMap((name) => {
    const shown = typeof name === 'string' ? `"${name}"` : 'this';
    return KINDS_OF_TYPE.get(name) ?? type.refuse(`${shown} is not a JSON Schema type; use ${known}`);
  });
  return [...new Set(kinds)].sort();
}

function numberAt(spot: Spot, key: string): Exact | undefined {
  const member = spot.get(key);
  if (!member) return undefined;
  const { value } = member;
  return typeof value === 'bigint' || Number.isFinite(value)
    ? (value as Exact)
    : member.refuse(`\`${key}\` must be a number`);
}

/** In draft 4 and OpenAPI 3.0 the exclusive keyword is a flag on the other. */
function bounds(
  spot: Spot,
  inclusive: 'minimum' | 'maximum',
  exclusive: `exclusive${'Minimum' | 'Maximum'}`,
): Constraint[] {
  const flag = spot.get(exclusive)?.value;
  if (flag === undefined && !spot.get(inclusive)) return [];
  return (typeof flag === 'boolean' ? [inclusive] : [inclusive, exclusive]).flatMap((key) => {
    const limit = numberAt(spot, key);
    return limit === undefined ? [] : [{ is: flag === true ? exclusive : key, limit }];
  });
}

function formatConstraints(format: string): Constraint[] {
  if (format === 'int32') {
    return [
      { is: 'minimum', limit: -(2 ** 31) },
      { is: 'maximum', limit: 2 ** 31 - 1 },
    ];
  }
  const known = STRING_FORMATS.get(format);
  return known ? [{ is: 'pattern', pattern: known.pattern, format }] : [];
}
