import { EACH_ITEM, EACH_VALUE, type FormatName, type Json } from '@readset/contract';
import type { Watch } from './watch-tree';

export type Sighting = 'absent' | 'defaulted' | 'null' | 'retyped' | 'misread' | 'widened' | 'overfull';

export interface Inspection {
  format: FormatName;
  /** The record was JSON text, so no decoder has vouched for its types. */
  isText: boolean;
  report(sighting: Sighting, watch: Watch): void;
}

type Fields = Record<string, unknown>;

/** Follows a consumer's reads through one decoded value. `written` is that value as its writer meant it, if needed. */
export function inspectRecord(watch: Watch, value: unknown, written: unknown, inspection: Inspection): void {
  if (watch.tags && isObject(value)) {
    const [tag = '', other] = Object.keys(value);
    if (other === undefined && watch.tags.includes(tag)) return inspectBranch(watch, tag, value[tag], inspection);
  }
  inspectValue(watch, value, written, inspection);
}

/** Code that reads a union by its tags needs nothing of the branches that it does not name. */
function inspectBranch(watch: Watch, tag: string, value: unknown, inspection: Inspection): void {
  const under = (name: string): Watch | undefined =>
    watch.children.get(name) ?? watch.children.get(name.slice(name.lastIndexOf('.') + 1));
  const branch = under(tag) ?? (watch.tags?.some(under) ? undefined : watch);
  if (branch) inspectValue(branch, value, undefined, inspection);
}

function inspectValue(watch: Watch, value: unknown, written: unknown, inspection: Inspection): void {
  if (watch.isRead) {
    if (watch.default !== undefined && isDefault(value, watch.default, inspection))
      inspection.report('defaulted', watch);
    const fault = faultIn(watch, value, written, inspection);
    if (fault) return inspection.report(fault, watch);
  }
  if (watch.children.size === 0) return;
  if (Array.isArray(value)) {
    const item = watch.children.get(EACH_ITEM);
    if (!item) return;
    for (const [index, element] of value.entries()) {
      inspectRecord(item, element, (written as unknown[] | undefined)?.[index], inspection);
    }
  } else if (isObject(value)) inspectFields(watch, value, written as Fields | undefined, inspection);
}

function inspectFields(watch: Watch, object: Fields, written: Fields | undefined, inspection: Inspection): void {
  if (watch.admits?.(object as Json) === false) inspection.report('overfull', watch);
  for (const [step, child] of watch.children) {
    if (step === EACH_VALUE) {
      for (const key of Object.keys(object)) inspectRecord(child, object[key], written?.[key], inspection);
    } else if (step !== EACH_ITEM) {
      const key = child.key !== undefined && Object.hasOwn(object, child.key) ? child.key : (child.name ?? step);
      if (Object.hasOwn(object, key) && !child.isUnwritten) {
        inspectRecord(child, object[key], written?.[child.writerKey ?? key], inspection);
      } else inspection.report(isLeftOutAsDefault(child, inspection) ? 'defaulted' : 'absent', child);
    }
  }
}

/** Protobuf's JSON leaves out a field that holds its default. */
function isLeftOutAsDefault(watch: Watch, { format }: Inspection): boolean {
  return format === 'protobuf' && watch.isRead && !watch.isUnwritten && watch.default !== undefined;
}

function faultIn(watch: Watch, value: unknown, written: unknown, { format, isText }: Inspection): Sighting | undefined {
  // A test that leaves out a field whose default is null has handed its code a null.
  if (value === null) return watch.nullable || (watch.optional && watch.default === null) ? undefined : 'null';
  // Protobuf's JSON spells numbers, enums and times as strings, so the examples' shapes are no guide.
  if (isText && format === 'protobuf') return watch.admits?.(value as Json) === false ? 'retyped' : undefined;
  if (isText && !hasKnownShape(watch, value)) return 'retyped';
  if (typeof value !== 'object' && !isHandled(watch, value as Json, format)) return 'widened';
  if (isText) return undefined;
  switch (watch.misreading?.rule) {
    case undefined:
      return undefined;
    case 'value-truncated':
      return typeof value === 'object' || written === undefined || value === written ? undefined : 'misread';
    case 'type-changed':
      // Only some branches of an Avro union may be of the wrong type.
      return format === 'avro' && watch.shown.has(shapeOfValue(value)) ? undefined : 'misread';
    default:
      return 'misread';
  }
}

/** A symbol is known by the consumer's schema or by its tests. Any other JSON value must suit both. */
function isHandled({ admits, isEnum, valueTests }: Watch, value: Json, format: FormatName): boolean {
  if (admits?.(value) === false) return false;
  return format !== 'json-schema' || isEnum === true || valueTests.some((test) => test?.(value) ?? true);
}

function hasKnownShape({ shown, shapes = [] }: Watch, value: unknown): boolean {
  const shape = shapeOfValue(value);
  if (shown.has(shape) || shapes.includes(shape) || shapes.includes('any')) return true;
  return shown.size + shapes.length === 0 || shown.has('bytes') || shapes.includes('bytes');
}

function shapeOfValue(value: unknown): string {
  if (typeof value !== 'object') return typeof value === 'bigint' ? 'number' : typeof value;
  return Array.isArray(value) ? 'array' : Buffer.isBuffer(value) ? 'bytes' : 'object';
}

function isDefault(value: unknown, fallback: Json | undefined, inspection: Inspection): boolean {
  if (typeof value !== 'object' || value === null) return value === fallback;
  if (Buffer.isBuffer(value)) return value.toString(inspection.format === 'avro' ? 'latin1' : 'base64') === fallback;
  if (typeof fallback !== 'object' || fallback === null) return false;
  const entries = Object.entries(fallback);
  return (
    entries.length === Object.keys(value).length &&
    entries.every(([key, inner]) => isDefault((value as Fields)[key], inner, inspection))
  );
}

function isObject(value: unknown): value is Fields {
  return value !== null && shapeOfValue(value) === 'object';
}
