// protobufjs, used as a producer and a consumer would use it. Nothing here relies on Readset's own reading of a schema.
import { Enum, type Field, type MapField, parse, Type, util } from 'protobufjs';

type Random = (below: number) => number;
/** Keys of fields, with `[]` for a list's items and `*` for a map's values. */
export type Steps = string[];

const EDGES = [0n, 1n, -1n, 2n, 128n, 2n ** 31n, -(2n ** 31n), 2n ** 32n - 1n, 2n ** 32n, 2n ** 63n, 2n ** 63n - 1n];

export function rootOf(text: string): Type {
  const { root } = parse(text);
  root.resolveAll();
  return root.lookupType('M0');
}

/** The paths that code can read a value at, a few messages deep. */
export function leafPaths(type: Type, depth = 3): Steps[] {
  return type.fieldsArray.flatMap((field) => {
    const steps = [field.name, ...(field.map ? ['*'] : field.repeated ? ['[]'] : [])];
    if (!(field.resolvedType instanceof Type)) return [steps];
    return depth > 1 ? leafPaths(field.resolvedType, depth - 1).map((rest) => [...steps, ...rest]) : [];
  });
}

export function randomMessage(type: Type, random: Random, depth = 3): object {
  const pick = <T>(choices: T[]): T => choices[random(choices.length)]!;
  const scalar = (name: string): unknown => {
    if (name === 'bool') return pick([true, false]);
    if (name === 'string') return pick(['', 'a', 'é', 'a'.repeat(130)]);
    if (name === 'bytes') return Buffer.from(pick([[], [97], [255], [8, 1]]));
    if (name === 'float' || name === 'double') return pick([0, 1, -0.1, 1e30]);
    const fit = /^(uint|fixed)/.test(name) ? 'asUintN' : 'asIntN';
    return String(BigInt[fit](Number(name.slice(-2)), pick(EDGES)));
  };
  const value = ({ resolvedType, type }: Field): unknown => {
    if (resolvedType instanceof Type) return randomMessage(resolvedType, random, depth - 1);
    return resolvedType ? pick(Object.values(resolvedType.values)) : scalar(type);
  };
  const chosen = type.oneofsArray.map((oneof) => pick(oneof.fieldsArray));
  const isSet = (field: Field) =>
    field.required || (depth > 0 && random(4) > 0 && (!field.partOf || chosen.includes(field)));
  const several = (field: Field) => Array.from({ length: 1 + random(2) }, () => value(field));
  return Object.fromEntries(
    type.fieldsArray.filter(isSet).map((field) => {
      if (!field.map) return [field.name, field.repeated ? several(field) : value(field)];
      return [field.name, Object.fromEntries(several(field).map((one) => [scalar(keyTypeOf(field)), one]))];
    }),
  );
}

/** A witness has the schema's own names, and protobufjs expects camelCase. */
export function fromWitness(witness: unknown): any {
  if (typeof witness !== 'object' || witness === null) return witness;
  if (Array.isArray(witness)) return witness.map(fromWitness);
  return Object.fromEntries(Object.entries(witness).map(([key, inner]) => [util.camelCase(key), fromWitness(inner)]));
}

/** What happens to one message on its way from the writer to a consumer that reads these paths. */
export function fateOf(message: object, writer: Type, reader: Type, reads: Steps[]): 'arrives' | 'throws' | 'misread' {
  const bytes = writer.encode(writer.fromObject(message)).finish();
  const sent = writer.toObject(writer.decode(bytes), { longs: String });
  let received: object;
  try {
    received = reader.toObject(reader.decode(bytes), { longs: String });
  } catch {
    return 'throws';
  }
  return reads.every((steps) => messageArrives(steps, writer, sent, reader, received)) ? 'arrives' : 'misread';
}

/** A field is the one of the same name; or, where neither side knows the other's name, of the same number. */
function messageArrives([name, ...rest]: Steps, writer: Type, sent: any, reader: Type, received: any): boolean {
  const ours = reader.fields[name!]!;
  const renamed = writer.fieldsArray.find((field) => field.id === ours.id && !reader.fields[field.name]);
  const theirs = writer.fields[name!] ?? renamed;
  if (!writer.fieldsById[ours.id]) return false;
  if (!theirs || theirs.map !== ours.map || (theirs.repeated && !ours.repeated)) return false;
  const [given, got] = [sent[theirs.name], received[ours.name]];
  const arrives = (one: unknown, other: unknown) =>
    valueArrives(rest.slice(ours.map || ours.repeated ? 1 : 0), theirs, one, ours, other);
  if (ours.map) {
    const entries = (field: Field, map = {}) =>
      new Map(
        Object.entries(map).map(([key, one]) => [
          keyTypeOf(field) === 'bool' ? String(Number(key === 'true')) : key,
          one,
        ]),
      );
    const [before, after] = [entries(theirs, given), entries(ours, got)];
    const isSameKind = (keyTypeOf(theirs) === 'string') === (keyTypeOf(ours) === 'string');
    return (
      before.size === after.size &&
      [...before].every(([key, one]) => isSameKind && after.has(key) && arrives(one, after.get(key)))
    );
  }
  if (!ours.repeated) return arrives(given, got);
  const items: unknown[] = theirs.repeated ? (given ?? []) : given === undefined ? [] : [given];
  return items.length === (got ?? []).length && items.every((item, at) => arrives(item, got[at]));
}

function valueArrives(rest: Steps, theirs: Field, given: any, ours: Field, got: any): boolean {
  const [writer, reader] = [theirs.resolvedType, ours.resolvedType];
  if (given === undefined && got === undefined) return true;
  if (writer instanceof Type || reader instanceof Type) {
    if (!(writer instanceof Type && reader instanceof Type) || !given || !got) return false;
    return messageArrives(rest, writer, given, reader, got);
  }
  if (comparable(theirs, given) !== comparable(ours, got)) return false;
  if (!(reader instanceof Enum)) return true;
  const arrivedAs = reader.valuesById[got ?? 0];
  if (!(writer instanceof Enum) || arrivedAs === undefined) return arrivedAs !== undefined;
  const sentAs = writer.valuesById[given ?? 0]!;
  return sentAs === arrivedAs || !(sentAs in reader.values || arrivedAs in writer.values);
}

function comparable({ type }: Field, value: any): string {
  if (type === 'string' || type === 'bytes') return `bytes ${Buffer.from(value ?? '').toString('hex')}`;
  return String(typeof value === 'boolean' ? Number(value) : (value ?? 0));
}

function keyTypeOf(field: Field): string {
  return (field as unknown as MapField).keyType;
}
