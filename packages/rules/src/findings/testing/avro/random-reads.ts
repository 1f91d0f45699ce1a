import { childPath, EACH_ITEM, EACH_VALUE, type RecordedField } from '@readset/contract';
import type { Type } from '@readset/schema';
import type { Dice } from './dice';

const DEEPEST = 4;
const KINDS = { record: 'object', map: 'object', list: 'array', enum: 'string', integer: 'number' };

/** What the tests of a consumer with this schema might record, with an example for each branch of a union. */
export function randomReads(type: Type, pick: Dice, path = '', depth = 0): RecordedField[] {
  const branches = type.kind === 'union' ? type.branches : [type];
  const tags = type.kind === 'union' ? type.tags : undefined;
  const values = branches.filter(({ kind }) => kind !== 'null');
  const under = (child: Type, step) => randomReads(child, pick, childPath(path, step), depth + 1);
  const inside = (branch: Type): RecordedField[] => {
    if (tags) return under(branch, tags[branches.indexOf(branch)]);
    if (branch.kind === 'list') return under(branch.items, EACH_ITEM);
    if (branch.kind === 'map') return under(branch.values, EACH_VALUE);
    if (branch.kind !== 'record' || depth >= DEEPEST) return [];
    return branch.fields.filter(() => pick([false, true, true])).flatMap((field) => under(field.type, field.key));
  };
  const kinds = tags ? ['object'] : values.map(({ kind }) => KINDS[kind] ?? kind);
  const own = { path, kinds, ...(values.length < branches.length && { nullable: true }) } as RecordedField;
  return [own, ...values.flatMap(inside)];
}
