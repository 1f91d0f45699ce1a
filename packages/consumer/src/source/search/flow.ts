import { EACH_ITEM, type PathStep } from '@readset/contract';
import { memoize } from '../../memoize';
import { COMPUTED, ITEMS } from '../file-scan';
import type { ProgramIndex } from './program-index';
import type { Ref } from './ref';
import type { Sources } from './sources-in';

/** What a value may be: a part of the payload, an object that the code made, or anything. */
export interface Held {
  parts: PathStep[][];
  /** The parts that it is a list of. */
  items: PathStep[][];
  own: Ref[];
  unknown: boolean;
}

export interface FlowRules {
  /** A test is handed the payload. */
  handed: boolean;
  sourcesOf(ref: Ref): Sources;
  /** Whether a request with these words in its path is for something else. */
  isElsewhere(words: string[]): boolean;
  /** Whether what a function returns is followed to its callers. */
  follows(name: string): boolean;
  /** What a value holds, where that is known without following it. */
  settled(ref: Ref): Held | undefined;
}

export const ANYTHING: Held = { parts: [], items: [], own: [], unknown: true };
const NOTHING: Held = { ...ANYTHING, unknown: false };

/** Bounds the work on any program. Past either, a value may be anything. */
const WIDEST = 24;
const DEEPEST = 200;

function joined<T>(some: T[], others: T[]): T[] {
  if (some.length === 0 || some === others) return others;
  if (others.length === 0 || some.length > WIDEST) return some;
  const all = new Set(some);
  for (const other of others) all.add(other);
  return [...all];
}

function union(all: Held[]): Held {
  let { parts, items, own, unknown } = NOTHING;
  for (const held of all) {
    unknown ||= held.unknown;
    if (held === ANYTHING || held === NOTHING) continue;
    parts = joined(parts, held.parts);
    items = joined(items, held.items);
    own = joined(own, held.own);
  }
  if (parts.length + items.length + own.length === 0) return unknown ? ANYTHING : NOTHING;
  return all.length === 1
    ? (all[0] as Held)
    : { parts, items, own, unknown: unknown || Math.max(parts.length, own.length) > WIDEST };
}

/** Follows the payload through variables, objects and calls, from where the test saw it to code that didn't run. */
export class Flow {
  /** The values that `saw` was told of, or traced them to. */
  readonly witnesses: Ref[] = [];
  private readonly known: (Held | undefined)[];
  private readonly seen = new Map<Ref, Held>();
  private readonly wrappingClients = new Set<string>();
  private depth = 0;

  constructor(
    private readonly index: ProgramIndex,
    private readonly rules: FlowRules,
  ) {
    this.known = index.bySlot();
  }

  /** The test saw a value hold these parts, and so did its source, as long as it has only one. */
  saw(ref: Ref, parts: PathStep[][]): void {
    for (const { at, isLast } of this.chainFrom(ref)) {
      // What may hold the whole payload holds no other part of it.
      const unknown = !isLast && parts.every((part) => part.length > 0);
      const earlier = this.seen.get(at) ?? ANYTHING;
      this.seen.set(at, {
        ...earlier,
        parts: [...earlier.parts, ...parts],
        unknown: unknown && earlier.unknown,
      });
      const { value } = at;
      if (value.kind !== 'field') continue;
      const holder = at.sibling(value.of);
      if (value.name === ITEMS) this.sawList(holder, parts);
      else if (parts.some((part) => part.length === 0))
        for (const client of this.clientsOf(holder)) this.wrappingClients.add(client);
    }
  }

  /** Whether a value is a response that has its body in a field, since the test saw its client give one. */
  isEnvelope(ref: Ref): boolean {
    const clients = this.clientsOf(ref);
    return (
      clients.length === ref.options().length &&
      clients.length > 0 &&
      clients.every((client) => this.wrappingClients.has(client))
    );
  }

  private clientsOf(ref: Ref): string[] {
    return ref.options().flatMap((value) => (value.kind === 'response' ? value.by + ref.file : []));
  }

  /** Nothing traces the asking of a list, so what its items were is all that is known of it. */
  private sawList(ref: Ref, items: PathStep[][]): void {
    for (const { at } of this.chainFrom(ref)) {
      const earlier = this.seen.get(at) ?? ANYTHING;
      this.seen.set(at, { ...earlier, items: joined(earlier.items, items) });
    }
  }

  /** A value, its source if it has only one, and so on. */
  private chainFrom(ref: Ref): { at: Ref; isLast: boolean }[] {
    const chain = new Map<Ref, { at: Ref; isLast: boolean }>();
    for (let at: Ref | undefined = ref; at && !chain.has(at); ) {
      const { refs, open }: Sources = this.rules.sourcesOf(at);
      const sources = refs.filter((source) => source.value.kind !== 'own');
      chain.set(at, { at, isLast: sources.length === 0 });
      at = sources.length === 1 && (!open || at.value.kind === 'result') ? sources[0] : undefined;
    }
    for (const { at } of chain.values()) this.witnesses.push(at);
    return [...chain.values()];
  }

  heldBy(ref: Ref): Held {
    let held = (this.known[ref.slot] ??= this.rules.settled(ref));
    if (held || this.depth > DEEPEST) return held ?? ANYTHING;
    const seen = this.seen.get(ref);
    // A value that is made from itself meets this.
    this.known[ref.slot] = seen ?? ANYTHING;
    this.depth++;
    held = this.derive(ref);
    this.depth--;
    if (seen) held = { ...union([seen, held]), unknown: seen.unknown && held.unknown };
    this.known[ref.slot] = held;
    return held;
  }

  /** The parts of the payload that a value is, or has anywhere inside it. */
  partsWithin(ref: Ref): PathStep[][] {
    return this.partsOf(this.heldBy(ref));
  }

  private readonly partsOf = memoize((outer: Held): PathStep[][] => {
    const all = [outer];
    const opened = new Set<Ref>();
    const found = new Set<PathStep[]>();
    for (const { parts, items, own } of all) {
      for (const part of parts) found.add(part);
      for (const part of items) found.add(part);
      for (const object of own) {
        // What is settled without the test has none of the payload in it.
        if (opened.has(object) || this.rules.settled(object)) continue;
        opened.add(object);
        this.addFields(object, COMPUTED, all);
      }
    }
    return [...found];
  });

  private derive(ref: Ref): Held {
    const { value } = ref;
    if (value.kind === 'own') return { parts: NOTHING.parts, items: NOTHING.items, own: [ref], unknown: false };
    if (value.kind === 'payload') return this.rules.handed ? { ...NOTHING, parts: [[]] } : NOTHING;
    if (value.kind === 'field') return this.fieldOf(this.heldBy(ref.sibling(value.of)), value.name);
    if (value.kind === 'result' && !this.rules.follows(value.of)) return ANYTHING;
    if (value.kind === 'response' && this.rules.isElsewhere(value.words)) return NOTHING;
    const { refs, open } = this.rules.sourcesOf(ref);
    const all = refs.map((source) => this.heldBy(source));
    if (open) all.push(ANYTHING);
    return union(all);
  }

  private fieldOf(holder: Held, name: string): Held {
    if (holder === ANYTHING || holder === NOTHING) return holder;
    const parts = holder.parts.map((part): PathStep[] => [...part, name === ITEMS ? EACH_ITEM : name]);
    if (name === ITEMS || name === COMPUTED) parts.push(...holder.items);
    const all: Held[] = [{ parts, items: NOTHING.items, own: NOTHING.own, unknown: holder.unknown }];
    const mayBeSet = name === COMPUTED || this.index.assigned.has(name);
    for (const object of holder.own) {
      const before = all.length;
      this.addFields(object, name, all);
      if (mayBeSet || all.length === before) all.push(ANYTHING);
    }
    return union(all);
  }

  private addFields(object: Ref, name: string, all: Held[]): void {
    if (object.value.kind !== 'own') return;
    for (const [key, id] of object.value.fields)
      if (key === name || name === COMPUTED || (key === COMPUTED && name !== 'length'))
        all.push(id === null ? NOTHING : this.heldBy(object.sibling(id)));
  }
}
