import * as fc from 'fast-check';

/** A loose sketch of a type. Names may repeat and unions may nest: `schemaFrom` makes a valid schema of any sketch. */
export interface Sketch {
  kind: string;
  name: string;
  aliases: string[];
  symbols: string[];
  /** An enum has a default symbol; a union begins with null. */
  hasDefault: boolean;
  members: Member[];
}

/** A record's field, a union's branch, or (the first alone) what an array or a map holds. */
interface Member {
  name: string;
  aliases: string[];
  hasDefault: boolean;
  type: Sketch;
}

const LEAVES = 'boolean int long float double string bytes enum enum fixed1 fixed2 millis micros cents mills';
const leafKind = fc.constantFrom(...LEAVES.split(' '));
const typeName = fc.constantFrom('A', 'B', 'C', 'D', 'shop.A');
const fieldName = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const symbols = fc.shuffledSubarray(['W', 'X', 'Y', 'Z'], { minLength: 1 });
const none = fc.constant([]);

const memberOf = (type: fc.Arbitrary<Sketch>): fc.Arbitrary<Member> =>
  fc.record({ name: fieldName, aliases: none, hasDefault: fc.boolean(), type });

const sketchOf = (kind: fc.Arbitrary<string>, members: fc.Arbitrary<Member[]>): fc.Arbitrary<Sketch> =>
  fc.record({ kind, name: typeName, aliases: none, symbols, hasDefault: fc.boolean(), members });

function sketches(depth: number): fc.Arbitrary<Sketch> {
  const leaf = sketchOf(leafKind, none);
  if (depth === 0) return leaf;
  const kind = fc.constantFrom('record', 'record', 'union', 'union', 'array', 'map');
  return fc.oneof(leaf, sketchOf(kind, fc.array(memberOf(sketches(depth - 1)), { minLength: 1, maxLength: 3 })));
}

const edit = fc.record({
  side: fc.constantFrom('reader', 'writer', 'writer'),
  verb: fc.constantFrom(
    ...(['add', 'remove', 'swap', 'rename', 'alias', 'default', 'retype', 'nullable', 'symbols', 'retitle'] as const),
  ),
  target: fc.nat(99),
  member: memberOf(sketches(1)),
});

type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

function apply(root: Sketch, { verb, target, member }: Edit): void {
  const slotsIn = (parent: Sketch): [Sketch, Member][] =>
    parent.members.flatMap((slot) => [[parent, slot] as [Sketch, Member], ...slotsIn(slot.type)]);
  const slots = slotsIn(root).filter(([, slot]) => verb !== 'symbols' || slot.type.kind === 'enum');
  const [parent, slot] = slots[target % slots.length] ?? [];
  if (!parent || !slot) return;
  const position = parent.members.indexOf(slot);
  if (verb === 'add') parent.members.splice(position + (target % 2), 0, member);
  if (verb === 'remove' && parent.members.length > 1) parent.members.splice(position, 1);
  if (verb === 'swap') parent.members.reverse();
  if (verb === 'alias') slot.aliases = [slot.name];
  if (verb === 'rename' || verb === 'alias') slot.name = member.name;
  if (verb === 'default') slot.hasDefault = !slot.hasDefault;
  if (verb === 'retype') slot.type = member.type;
  if (verb === 'symbols') slot.type.symbols = member.type.symbols;
  if (verb === 'retitle')
    Object.assign(parent, { name: member.type.name, aliases: member.hasDefault ? [parent.name] : [] });
  if (verb === 'nullable') {
    const branches = [{ ...member.type, kind: 'null', members: [] }, slot.type];
    slot.type = { ...member.type, kind: 'union', members: branches.map((type) => ({ ...member, type })) };
  }
}

/** Two sketches that began as one and were each edited a little. */
export const randomEvolution: fc.Arbitrary<{ reader: Sketch; writer: Sketch }> = fc
  .tuple(
    sketchOf(fc.constant('record'), fc.array(memberOf(sketches(2)), { minLength: 1, maxLength: 4 })),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
  )
  .map(([base, edits]) => {
    const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
    const sides = { reader: copy(base), writer: copy(base) };
    for (const change of copy(edits)) apply(sides[change.side], change);
    return sides;
  });
