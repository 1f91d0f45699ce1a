import type { Advice } from '../format';
import { listFields, pathOf } from '../list-fields';
import type { Schema } from '../model';
import type { JsonType } from './model/json-type';

/** Most JSON parsers read numbers as doubles, which lose digits past 2^53. */
export function wideIntegers({ root }: Schema): Advice[] {
  return listFields(root)
    .filter(({ field }) => holdsWideInteger(field.type))
    .map((listed) => ({
      rule: 'int64-as-number',
      path: pathOf(listed),
      detail: 'a 64-bit integer sent as a JSON number loses digits past 2^53 in most parsers; send it as a string',
      place: listed.field.place,
    }));
}

function holdsWideInteger(start: JsonType): boolean {
  const types = new Set([start]);
  for (const type of types) {
    if (type.kind === 'union') for (const branch of type.branches) types.add(branch);
    else if (type.kind === 'list' || type.kind === 'map') types.add(type.kind === 'list' ? type.items : type.values);
    else if (isWide(type)) return true;
  }
  return false;
}

function isWide(type: JsonType): boolean {
  if (type.kind === 'enum') return type.symbols.some((symbol) => typeof symbol === 'bigint');
  if (type.kind !== 'integer' && type.kind !== 'number') return false;
  const nodes = type.nodes ?? [];
  const bounds = nodes
    .flatMap(({ keywords }) => keywords.constraints)
    .filter((own) => 'limit' in own)
    .filter(({ is }) => is.endsWith('imum'));
  if (type.kind === 'integer' && bounds.some(({ limit }) => typeof limit === 'bigint')) return true;
  return (
    !bounds.some(({ is }) => /maximum/i.test(is)) &&
    nodes.some(({ spot }) => /^u?int64$/.test(spot.text('format') ?? ''))
  );
}
