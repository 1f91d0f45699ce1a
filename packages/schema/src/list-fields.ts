import { EACH_ITEM, EACH_VALUE, formatPath, limits, type PathStep, tooDeep } from '@readset/contract';
import type { Field, RecordType, Type } from './model';

type Step = Field | Exclude<PathStep, string>;

export interface ListedField {
  field: Field;
  record: RecordType;
  /** The fields, lists and maps that lead to it, itself last. */
  steps: Step[];
}

/**
 * The fields under a type, in the schema's order. A recursive type is not entered again. A shared type is listed at
 * its shortest path, and at its others until `repeats` fields have been repeated, since paths can grow exponentially.
 */
export function listFields(root: Type, repeats = 0): ListedField[] {
  const homes = shortestWays(root);
  const listed: ListedField[] = [];
  const open = new Set<Type>();
  let spare = repeats;

  function visit(type: Type, steps: Step[], isHome: boolean): void {
    if (open.has(type) || (!isHome && (spare <= 0 || steps.length > limits.depth))) return;
    open.add(type);
    for (const [index, [step, inner]] of partsOf(type).entries()) {
      const further: Step[] = step === undefined ? steps : [...steps, step];
      if (type.kind === 'record' && typeof step === 'object') {
        listed.push({ field: step, record: type, steps: further });
        if (!isHome) spare--;
      }
      const home = homes.get(inner);
      visit(inner, further, isHome && home?.parent === type && home.index === index);
    }
    open.delete(type);
  }

  visit(root, [], true);
  return listed;
}

/** The path of a listed field, in the schema's names or in the keys that code sees. */
export function pathOf({ steps }: ListedField, spelling: 'name' | 'key' = 'name'): string {
  return formatPath(steps.map((step) => (typeof step === 'symbol' ? step : step[spelling])));
}

function partsOf(type: Type): [Step | undefined, Type][] {
  switch (type.kind) {
    case 'list':
      return [[EACH_ITEM, type.items]];
    case 'map':
      return [[EACH_VALUE, type.values]];
    case 'union':
      return type.branches.map((branch) => [undefined, branch]);
    case 'record': {
      const fields = type.fields.map((field): [Step, Type] => [field, field.type]);
      return type.others ? [...fields, [EACH_VALUE, type.others]] : fields;
    }
    default:
      return [];
  }
}

interface Way {
  parent?: Type;
  index?: number;
  depth: number;
}

function shortestWays(root: Type): Map<Type, Way> {
  const ways = new Map<Type, Way>([[root, { depth: 0 }]]);
  for (const [parent, { depth }] of ways) {
    if (depth > limits.depth) throw tooDeep(parent.place?.file ?? root.label);
    for (const [index, [step, inner]] of partsOf(parent).entries()) {
      if (!ways.has(inner)) ways.set(inner, { parent, index, depth: step === undefined ? depth : depth + 1 });
    }
  }
  return ways;
}
