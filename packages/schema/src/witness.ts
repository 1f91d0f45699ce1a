import { type Json, type JsonObject, limits } from '@readset/contract';
import type { RecordType, Route, Type, UnionType } from './model';

const PLAIN_SAMPLES = { null: null, boolean: false, integer: 0, number: 0, string: '', bytes: '', any: null } as const;

/** The way down and the values beside it must both fit in an answer that a client can parse. */
const DEEPEST = limits.depth / 8;

/**
 * A smallest message of type `root` that follows `route` and has `leaf` at its end, or by default the smallest value
 * there. Undefined where no finite message, or no readably small one, exists.
 */
export function witnessFor(root: Type, route: Route = [], leaf?: Json): Json | undefined {
  const open = new Set<Type>();
  // A type shared at many paths can make even the smallest message huge.
  let budget: number = limits.witnessValues;

  function tagged(union: UnionType, branch: Type, value: Json | undefined): Json | undefined {
    const tags = union.tags ?? (typeof value === 'string' ? union.textTags : undefined);
    const tag = branch.kind === 'null' ? undefined : tags?.[union.branches.indexOf(branch)];
    return tag === undefined || value === undefined ? value : { [tag]: value };
  }

  function filled(record: RecordType, given: [string, Json][]): JsonObject | undefined {
    if (record.sample !== undefined) return { ...(record.sample as JsonObject), ...Object.fromEntries(given) };
    const entries = new Map(given);
    const ordered: [string, Json][] = [];
    for (const field of record.fields) {
      const isGiven = entries.has(field.name);
      // Protobuf leaves a zero out of the message, so a numbered field is needed only where it is required.
      const isNeeded = field.number === undefined ? field.presence === 'always' : field.demanded;
      if (!isGiven && !isNeeded) continue;
      const value = isGiven ? entries.get(field.name) : smallest(field.type);
      if (value === undefined) return undefined;
      entries.delete(field.name);
      ordered.push([field.name, value]);
    }
    return Object.fromEntries([...ordered, ...entries]);
  }

  function smallest(type: Type): Json | undefined {
    if (budget-- <= 0 || open.has(type) || open.size > DEEPEST) return undefined;
    if (type.sample !== undefined) return type.sample;
    switch (type.kind) {
      case 'enum':
        return type.symbols[0];
      case 'list':
        return [];
      case 'map':
        return {};
      case 'union': {
        const weight = (branch: Type): number => (branch.kind === 'null' ? 0 : branch.kind === 'record' ? 2 : 1);
        for (const branch of type.branches.toSorted((a, b) => weight(a) - weight(b))) {
          const value = tagged(type, branch, smallest(branch));
          if (value !== undefined) return value;
        }
        return undefined;
      }
      case 'record': {
        open.add(type);
        const value = filled(type, []);
        open.delete(type);
        return value;
      }
      default:
        return PLAIN_SAMPLES[type.kind];
    }
  }

  function along(type: Type, depth: number): Json | undefined {
    const step = route[depth];
    if (step === undefined) return leaf === undefined ? smallest(type) : leaf;
    if (step === 'item') {
      const item = type.kind === 'list' ? along(type.items, depth + 1) : undefined;
      return item === undefined ? undefined : [item, ...(Array.isArray(type.sample) ? type.sample.slice(1) : [])];
    }
    if ('branch' in step) {
      return type.kind === 'union' ? tagged(type, step.branch, along(step.branch, depth + 1)) : undefined;
    }
    const unlisted = type.kind === 'map' ? type.values : type.kind === 'record' ? type.others : undefined;
    const [key, inner] = 'field' in step ? [step.field.name, step.field.type] : [step.key, unlisted];
    const value = inner && along(inner, depth + 1);
    if (value === undefined) return undefined;
    return type.kind === 'record' ? filled(type, [[key, value]]) : { [key]: value };
  }

  return route.length > DEEPEST * 4 ? undefined : along(root, 0);
}
