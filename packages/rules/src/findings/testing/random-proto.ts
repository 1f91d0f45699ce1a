import fc from 'fast-check';

export interface RandomField {
  name: string;
  number: number;
  type: string;
  shape: 'plain' | 'optional' | 'required' | 'repeated' | 'flipped packing' | 'map' | 'oneof';
  key: string;
}

export interface RandomFile {
  syntax: 'proto2' | 'proto3';
  messages: RandomField[][];
  /** The values of the one enum, after its zero. */
  values: { name: string; number: number }[];
}

const INTEGERS = 'int32 int64 uint32 uint64 sint32 sint64 fixed32 sfixed32 fixed64 sfixed64'.split(' ');
const PACKABLE = [...INTEGERS, 'bool', 'float', 'double', 'E'];
const MESSAGES = ['M0', 'M1', 'M2'];

const syntax = fc.constantFrom('proto3', 'proto2');
const name = fc.constantFrom('a', 'b', 'c', 'd', 'e_f', 'g_h');
const number = fc.constantFrom(1, 2, 3, 4, 5, 16);
const type = fc.oneof(
  fc.constantFrom(...PACKABLE),
  fc.constantFrom('string', 'bytes', 'E', 'int32', 'int64'),
  fc.constantFrom(...MESSAGES),
);
const shape = fc.constantFrom(
  'plain',
  'plain',
  'plain',
  'optional',
  'required',
  'repeated',
  'flipped packing',
  'map',
  'oneof',
);
const key = fc.constantFrom('string', 'int32', 'uint32', 'sint32', 'int64', 'bool');
const field = fc.record({ name, number, type, shape, key });
const value = fc.record({ name: fc.constantFrom('A', 'B', 'C'), number: fc.constantFrom(1, 2, 3, -1) });
const fields = fc.array(field, { minLength: 1, maxLength: 4 });
const file = fc.record({
  syntax,
  messages: fc.tuple(fields, fields, fields),
  values: fc.array(value, { minLength: 1, maxLength: 3 }),
});

const change = fc.record({
  message: fc.constantFrom(0, 0, 1, 2),
  index: fc.nat(3),
  to: fc.oneof(
    { weight: 4, arbitrary: fc.record({ type }) },
    { weight: 3, arbitrary: fc.record({ shape }) },
    ...[{ name }, { number }, { key }, { add: field }, { syntax }, { value }].map((edit) => fc.record(edit as object)),
    fc.constantFrom({ remove: true }, { swap: true }),
  ),
});

function changed(before: RandomFile, { message, index, to }: { message: number; index: number; to: any }): RandomFile {
  const after = structuredClone(before);
  const own = after.messages[message]!;
  const [target, neighbour] = [own[index % own.length], own[(index + 1) % own.length]];
  if (to.syntax) after.syntax = to.syntax;
  else if (to.value) after.values.splice(index, 1, to.value);
  else if (to.add) own.push(to.add);
  else if (!target || !neighbour) return after;
  else if (to.remove) own.splice(index % own.length, 1);
  else if (to.swap) [target.number, neighbour.number] = [neighbour.number, target.number];
  else Object.assign(target, to);
  return valid(after);
}

/** Drops repeated names and numbers, and keeps required fields from forming a cycle. */
function valid({ syntax, messages, values }: RandomFile): RandomFile {
  const distinct = <T extends { name: string; number: number }>(members: T[]): T[] =>
    members.filter(
      (one, at) => members.findIndex((other) => other.name === one.name || other.number === one.number) === at,
    );
  const mayRequire = (type: string, at: number) => syntax === 'proto2' && !MESSAGES.slice(0, at + 1).includes(type);
  return {
    syntax,
    values: distinct(values),
    messages: messages.map((own, at) =>
      distinct(own).map((one) =>
        one.shape === 'required' && !mayRequire(one.type, at) ? { ...one, shape: 'plain' } : one,
      ),
    ),
  };
}

function printed({ syntax, messages, values }: RandomFile): string {
  const line = ({ name, number, type, shape, key }: RandomField): string => {
    const rest = `${name} = ${number}`;
    if (shape === 'map') return `map<${key}, ${type}> ${rest};`;
    if (shape === 'oneof') return `${type} ${rest};`;
    if (shape === 'plain') return `${syntax === 'proto2' ? 'optional ' : ''}${type} ${rest};`;
    if (shape !== 'flipped packing') return `${shape} ${type} ${rest};`;
    return `repeated ${type} ${rest}${PACKABLE.includes(type) ? ` [packed = ${syntax === 'proto2'}]` : ''};`;
  };
  const body = (own: RandomField[]): string => {
    const members = own.filter(({ shape }) => shape === 'oneof').map(line);
    const oneof = members.length > 0 ? [`oneof choice { ${members.join(' ')} }`] : [];
    return [...own.filter(({ shape }) => shape !== 'oneof').map(line), ...oneof].join(' ');
  };
  return [
    `syntax = "${syntax}";`,
    ...messages.map((own, at) => `message M${at} { ${body(own)} }`),
    `enum E { ZERO = 0; ${values.map(({ name, number }) => `${name} = ${number};`).join(' ')} }`,
  ].join('\n');
}

/** The text of a random file whose root is M0, and of the same file after a few changes, in either order. */
export const protoVersions = fc
  .tuple(file, fc.array(change, { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([first, changes, reversed]) => {
    const before = valid(first);
    const [reader, writer] = [before, changes.reduce(changed, before)].map(printed) as [string, string];
    return reversed ? { reader: writer, writer: reader } : { reader, writer };
  });
