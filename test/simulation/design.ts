import type { SchemaSource } from '@readset/contract';
import type { Dice } from '../../packages/rules/src/findings/testing/avro/dice';

/** A field as its authors mean it. It keeps its `concept` through a rename, and that is what a reader is after. */
export interface Member {
  concept: string;
  name: string;
  type: string;
  number: number;
  nullable?: boolean;
  defaulted?: boolean;
}

/** One version of a topic's schema. */
export interface Design {
  format: 'avro' | 'protobuf';
  members: Member[];
}

const TYPES = {
  avro: ['int', 'long', 'string', 'millis', 'micros', 'two-symbols', 'three-symbols'],
  protobuf: ['int32', 'int64', 'sint64', 'string'],
};

export const symbolsOf = (type: string) => ({ 'two-symbols': ['A', 'B'], 'three-symbols': ['A', 'B', 'C'] })[type];
export const isText = (type: string) => type === 'string' || symbolsOf(type) !== undefined;

export function firstDesign(dice: Dice): Design {
  const format = dice(['avro', 'avro', 'protobuf'] as const);
  const members = [1, 2, 3].map((number) => newMember(dice, format, number));
  return { format, members: [{ concept: 'id', name: 'id', type: 'string', number: 100 }, ...members] };
}

function newMember(dice: Dice, format: Design['format'], number: number): Member {
  const extras = format === 'avro' && { nullable: dice([true, false, false, false]), defaulted: dice([true, false]) };
  return { concept: `f${number}`, name: `f${number}`, type: dice(TYPES[format]), number, ...extras };
}

/** The next schema, after all of `lineage`. */
export function evolve(dice: Dice, lineage: Design[]): Design {
  const { format, members } = lineage.at(-1);
  const ever = lineage.flatMap((design) => design.members);
  const added = newMember(dice, format, new Set(ever.map(({ concept }) => concept)).size);
  const target = members.length > 1 ? dice(members.slice(1)) : undefined;
  const changed = (change: Partial<Member>) => members.map((each) => (each === target ? { ...each, ...change } : each));
  const add = () => [...members, added];
  const remove = () => members.filter((each) => each !== target);
  const avro = [
    () => changed({ type: dice(TYPES.avro) }),
    () => changed({ nullable: !target.nullable }),
    () => changed({ defaulted: !target.defaulted }),
    () => [...remove(), target],
  ];
  // A number that returns with the same wire type looks just like a rename to whoever missed the gap, so here it never does.
  const reuse = () => {
    const free = ever.findLast(({ number }) =>
      ever.every(
        (each) =>
          each.number !== number ||
          (each.concept === `f${number}` && !members.some(({ concept }) => concept === each.concept)),
      ),
    );
    return free
      ? [...members, { ...added, number: free.number, type: free.type === 'string' ? 'int64' : 'string' }]
      : add();
  };
  const protobuf = [
    () => changed({ type: target.type === 'string' ? 'string' : dice(TYPES.protobuf.slice(0, 3)) }),
    () => changed({ name: `${target.name}x` }),
    reuse,
  ];
  return {
    format,
    members: target ? dice([add, add, remove, remove, ...(format === 'avro' ? avro : protobuf)])() : add(),
  };
}

export function sourceOf({ format, members }: Design): SchemaSource {
  if (format === 'avro') {
    return {
      format,
      main: 'e.avsc',
      files: { 'e.avsc': JSON.stringify({ type: 'record', name: 'Event', fields: members.map(avroField) }) },
    };
  }
  const fields = members.map(({ type, name, number }) => `${type} ${name} = ${number};`);
  return {
    format,
    main: 'e.proto',
    files: { 'e.proto': `syntax = "proto3";\nmessage Event {\n${fields.join('\n')}\n}` },
  };
}

function avroField({ name, type, nullable, defaulted }: Member) {
  const symbols = symbolsOf(type);
  const time = type.startsWith('mi') && { type: 'long', logicalType: `timestamp-${type}` };
  const plain = symbols ? { type: 'enum', name: `${name}_kind`, symbols } : time || type;
  const fallback = nullable ? null : (symbols?.[0] ?? (type === 'string' ? '' : 0));
  return { name, type: nullable ? ['null', plain] : plain, ...(defaulted && { default: fallback }) };
}
