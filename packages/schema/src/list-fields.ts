import { EACH_ITEM, EACH_VALUE, formatPath, type PathStep } from '@readset/contract';
import type { Field, RecordType, Type } from './model';

export interface ListedField {
  field: Field;
  record: RecordType;
  /** The fields, lists and maps that lead to it, itself last. */
  steps: (Field | Exclude<PathStep, string>)[];
}

/**
 * The fields under a type, in the schema's order. A recursive type is not entered again. A shared type is listed
 * again at each path until `repeats` fields have been repeated, since paths can grow exponentially.
 */
export function listFields(root: Type, repeats = 0): ListedField[] {
  const listed: ListedField[] = [];
  const open = new Set<Type>();
  const seen = new Set<Type>();
  let spare = repeats;

  function visit(type: Type, steps: ListedField['steps']): void {
    if (open.has(type)) return;
    if (seen.has(type) && spare <= 0) return;
    if (seen.has(type) && type.kind === 'record') spare -= type.fields.length;
    seen.add(type);
    open.add(type);
    if (type.kind === 'list') visit(type.items, [...steps, EACH_ITEM]);
    if (type.kind === 'map') visit(type.values, [...steps, EACH_VALUE]);
    if (type.kind === 'union') for (const branch of type.branches) visit(branch, steps);
    if (type.kind === 'record') {
      for (const field of type.fields) {
        listed.push({ field, record: type, steps: [...steps, field] });
        visit(field.type, [...steps, field]);
      }
      if (type.others) visit(type.others, [...steps, EACH_VALUE]);
    }
    open.delete(type);
  }

  visit(root, []);
  return listed;
}

/** The path of a listed field, in the schema's names or in the keys that code sees. */
export function pathOf({ steps }: ListedField, spelling: 'name' | 'key' = 'name'): string {
  return formatPath(steps.map((step) => (typeof step === 'symbol' ? step : step[spelling])));
}
