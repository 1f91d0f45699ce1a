import { EACH_ITEM, isJsonObject, type Json, kindOf, type PathStep } from '@readset/contract';
import type { Field, RecordType, Type } from '@readset/schema';

export function branchesOf(type: Type | undefined): Type[] {
  return type === undefined ? [] : type.kind === 'union' ? type.branches : [type];
}

export function allowsNull(type: Type | undefined): boolean {
  return branchesOf(type).some(({ kind }) => kind === 'null');
}

/** What JavaScript code is handed for a type that is not a union. */
export function shapeOf(type: Type): string {
  if (type.kind === 'enum') return kindOf(type.symbols[0] ?? '').replace('integer', 'number');
  if (type.kind === 'record' || type.kind === 'map') return 'object';
  return type.kind === 'list' ? 'array' : type.kind === 'integer' ? 'number' : type.kind;
}

export function fieldsOf(type: Type | undefined): Field[] {
  return type?.kind === 'record' ? type.fields : [];
}

/** Of the Protobuf oneof that the field is in. */
export function membersOf(record: Type | undefined, { oneof }: Field): Field[] {
  return fieldsOf(record).filter((field) => oneof !== undefined && field.oneof === oneof);
}

const fieldsByKey = new WeakMap<RecordType, Map<string, Field>>();

/** By the key that code sees, or else by the schema's name. */
export function fieldAt(type: Type | undefined, key: string): Field | undefined {
  if (type?.kind !== 'record') return undefined;
  let fields = fieldsByKey.get(type);
  if (!fields) {
    fields = new Map(
      (['name', 'key'] as const).flatMap((spelling) => type.fields.map((field) => [field[spelling], field] as const)),
    );
    fieldsByKey.set(type, fields);
  }
  return fields.get(key);
}

/** Whether an example's keys and symbols are all of this variant. */
export function mayBe(example: Json, variant: Type): boolean {
  return (
    isJsonObject(example) &&
    Object.entries(example).every(([key, value]) => {
      const type = fieldAt(variant, key)?.type;
      return type?.kind === 'enum' ? type.symbols.includes(value) : type !== undefined;
    })
  );
}

/** What lies one step down, in any of a type's branches. */
export function typesAt(type: Type, step: PathStep): Type[] {
  return branchesOf(type).flatMap((branch) => {
    if (step === EACH_ITEM) return branch.kind === 'list' ? branch.items : [];
    if (branch.kind === 'map') return branch.values;
    return typeof step === 'string' ? (fieldAt(branch, step)?.type ?? []) : [];
  });
}

/** The branch of another version of a type that stands where `branch` does. */
export function counterpartOf(branch: Type, other: Type | undefined): Type | undefined {
  const alike = branchesOf(other).filter((candidate) => shapeOf(candidate) === shapeOf(branch));
  if (alike.length < 2) return alike[0];
  const namesake = other?.kind === 'union' && other.tags && alike.find(({ label }) => label === branch.label);
  if (namesake) return namesake;
  const scores = alike.map((candidate) => likeness(branch, candidate));
  return alike[scores.indexOf(Math.max(...scores))];
}

export function sharesSymbol(a: Type | undefined, b: Type | undefined): boolean {
  return a?.kind === 'enum' && b?.kind === 'enum' && a.symbols.some((symbol) => b.symbols.includes(symbol));
}

/** Agreeing on every discriminator counts for most, then the same name, then the fields in common. */
function likeness(a: Type, b: Type): number {
  const shared = fieldsOf(a).flatMap(({ key, type }) => {
    const other = fieldAt(b, key)?.type;
    return other ? [[type, other] as const] : [];
  });
  const enums = [[a, b] as const, ...shared].filter((pair) => pair.every(({ kind }) => kind === 'enum'));
  const isSameTag = enums.length > 0 && enums.every((pair) => sharesSymbol(...pair));
  return (isSameTag ? 2000 : 0) + (a.label === b.label ? 1000 : 0) + shared.length + (a.kind === b.kind ? 1 : 0);
}
