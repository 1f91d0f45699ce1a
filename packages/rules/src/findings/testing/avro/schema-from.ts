import type { Sketch } from './random-evolution';

/** A type's JSON, the name that a union knows it by, and a value fit to be its default. */
interface Rendered {
  json: unknown;
  tag: string;
  sample: unknown;
}

const plain = (tag: string, sample: unknown, logical = {}): Rendered => ({
  json: { type: tag, ...logical },
  tag,
  sample,
});
const decimal = (scale: number) => plain('bytes', '\u0007', { logicalType: 'decimal', precision: 9, scale });

const PRIMITIVES = {
  null: plain('null', null),
  boolean: plain('boolean', false),
  int: plain('int', 77),
  long: plain('long', 77),
  float: plain('float', 77),
  double: plain('double', 77),
  string: plain('string', 'default'),
  bytes: plain('bytes', 'default'),
  millis: plain('long', 77, { logicalType: 'timestamp-millis' }),
  micros: plain('long', 77, { logicalType: 'timestamp-micros' }),
  cents: decimal(2),
  mills: decimal(3),
};

/** A valid schema. A name that comes again refers to its first use, which makes shared and recursive types. */
export function schemaFrom(root: Sketch): unknown {
  const samples = new Map<string, unknown>();
  const qualified = (name: string, kind: string) => (name.includes('.') ? name : `acme.${name}`) + kind;
  const branchesOf = (sketch: Sketch): Sketch[] =>
    sketch.kind === 'union' ? sketch.members.flatMap(({ type }) => branchesOf(type)) : [sketch];
  const tagOf = ({ kind, name }: Sketch): string =>
    PRIMITIVES[kind]?.tag ?? (kind === 'array' || kind === 'map' ? kind : qualified(name, kind.replace(/\d/, '')));

  function render(sketch: Sketch): Rendered {
    const byTag = new Map(branchesOf(sketch).map((branch) => [tagOf(branch), branch]));
    const isRecursive = [...byTag.keys()].some((tag) => samples.has(tag) && samples.get(tag) === undefined);
    if (sketch.kind !== 'union' && !isRecursive) return renderBranch(sketch);
    const isNullFirst = isRecursive || sketch.hasDefault;
    if (isNullFirst) byTag.delete('null');
    const branches = [...(isNullFirst ? [PRIMITIVES.null] : []), ...[...byTag.values()].map(renderBranch)];
    return { json: branches.map(({ json }) => json), tag: 'union', sample: branches[0].sample };
  }

  function renderBranch(sketch: Sketch): Rendered {
    const { kind, members, symbols } = sketch;
    const tag = tagOf(sketch);
    if (kind in PRIMITIVES) return PRIMITIVES[kind];
    if (kind === 'array') return { json: { type: kind, items: render(members[0].type).json }, tag, sample: [] };
    if (kind === 'map') return { json: { type: kind, values: render(members[0].type).json }, tag, sample: {} };
    if (samples.has(tag)) return { json: tag, tag, sample: samples.get(tag) };
    samples.set(tag, undefined);
    const define = (body: object, sample: unknown): Rendered => {
      samples.set(tag, sample);
      return {
        json: { name: tag, aliases: sketch.aliases.map((alias) => qualified(alias, kind)), ...body },
        tag,
        sample,
      };
    };
    if (kind === 'enum')
      return define({ type: kind, symbols, ...(sketch.hasDefault && { default: symbols[0] }) }, symbols[0]);
    if (kind !== 'record') return define({ type: 'fixed', size: Number(kind.at(-1)) }, 'd'.repeat(Number(kind.at(-1))));
    const fields = [...new Map(members.map((member) => [member.name, member])).values()].map((member) => ({
      ...member,
      ...render(member.type),
    }));
    return define(
      {
        type: kind,
        fields: fields.map(({ name, aliases, json, hasDefault, sample }) => ({
          name,
          aliases,
          type: json,
          ...(hasDefault && { default: sample }),
        })),
      },
      Object.fromEntries(fields.map(({ name, sample }) => [name, sample])),
    );
  }

  return render(root).json;
}
