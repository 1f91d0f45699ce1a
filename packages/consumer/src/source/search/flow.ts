import { EACH_ITEM, type PathStep } from '@readset/contract';
import { memoize } from '../../memoize';
import { type Call, COMMON_METHOD, COMPUTED, ITEMS } from '../file-scan';
import type { Program, Ref } from './program';

/** What a value may be: a part of the payload, an object that the code made, or anything. */
export interface Held {
  parts: PathStep[][];
  /** The parts that it is a list of. */
  items: PathStep[][];
  own: Ref[];
  unknown: boolean;
}

/** The values that flow unchanged into one. It is open if others may, that the source doesn't show. */
interface Sources {
  refs: Ref[];
  open: boolean;
}

export interface FlowRules {
  /** A test is handed the payload. */
  handed: boolean;
  /** Whether a call in `file` gives its arguments to the function of that name in `calleeFile`. */
  counts(file: string, call: Call, calleeFile: string): boolean;
  /** Whether one file can name the functions of another. */
  sees: (file: string, calleeFile: string) => boolean;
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
  return others.length === 0 || some.length > WIDEST ? some : [...new Set([...some, ...others])];
}

function union(all: Held[]): Held {
  let { parts, items, own, unknown } = NOTHING;
  for (const held of all) {
    parts = joined(parts, held.parts);
    items = joined(items, held.items);
    own = joined(own, held.own);
    unknown ||= held.unknown;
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
  private readonly known = memoize((_file: string) => new Map<number, Held>());
  private readonly seen = memoize((_file: string) => new Map<number, Held>());
  private readonly wrappingClients = new Set<string>();
  private depth = 0;

  constructor(
    private readonly program: Program,
    private readonly rules: FlowRules,
  ) {}

  /** The test saw a value hold these parts, and so did its source, as long as it has only one. */
  saw(ref: Ref, parts: PathStep[][]): void {
    for (const { at, isLast } of this.chainFrom(ref)) {
      // What may hold the whole payload holds no other part of it.
      const unknown = !isLast && parts.every((part) => part.length > 0);
      const earlier = this.seen(at.file).get(at.id) ?? ANYTHING;
      this.seen(at.file).set(at.id, {
        ...earlier,
        parts: [...earlier.parts, ...parts],
        unknown: unknown && earlier.unknown,
      });
      const value = this.program.valueAt(at);
      if (value.kind !== 'field') continue;
      const holder = { file: at.file, id: value.of };
      if (value.name === ITEMS) this.sawList(holder, parts);
      else if (parts.some((part) => part.length === 0))
        for (const client of this.clientsOf(holder)) this.wrappingClients.add(client);
    }
  }

  /** Whether a value is a response that has its body in a field, since the test saw its client give one. */
  isEnvelope(ref: Ref): boolean {
    const clients = this.clientsOf(ref);
    return (
      clients.length === this.program.optionsAt(ref).length &&
      clients.length > 0 &&
      clients.every((client) => this.wrappingClients.has(client))
    );
  }

  private clientsOf(ref: Ref): string[] {
    return this.program.optionsAt(ref).flatMap((value) => (value.kind === 'response' ? value.by + ref.file : []));
  }

  /** Nothing traces the asking of a list, so what its items were is all that is known of it. */
  private sawList(ref: Ref, items: PathStep[][]): void {
    for (const { at } of this.chainFrom(ref)) {
      const earlier = this.seen(at.file).get(at.id) ?? ANYTHING;
      this.seen(at.file).set(at.id, { ...earlier, items: joined(earlier.items, items) });
    }
  }

  /** A value, its source if it has only one, and so on. */
  private chainFrom(ref: Ref): { at: Ref; isLast: boolean }[] {
    const chain = new Map<string, { at: Ref; isLast: boolean }>();
    for (let at: Ref | undefined = ref; at && !chain.has(`${at.id}${at.file}`); ) {
      const { refs, open }: Sources = this.sourcesOf(at);
      const sources = refs.filter((source) => this.program.valueAt(source).kind !== 'own');
      chain.set(`${at.id}${at.file}`, { at, isLast: sources.length === 0 });
      at = sources.length === 1 && (!open || this.program.valueAt(at).kind === 'result') ? sources[0] : undefined;
    }
    for (const { at } of chain.values()) this.witnesses.push(at);
    return [...chain.values()];
  }

  heldBy(ref: Ref): Held {
    const known = this.known(ref.file);
    let held = known.get(ref.id) ?? this.rules.settled(ref);
    if (held || this.depth > DEEPEST) return held ?? ANYTHING;
    const seen = this.seen(ref.file).get(ref.id);
    // A value that is made from itself meets this.
    known.set(ref.id, seen ?? ANYTHING);
    this.depth++;
    held = this.derive(ref);
    this.depth--;
    if (seen) held = { ...union([seen, held]), unknown: seen.unknown && held.unknown };
    known.set(ref.id, held);
    return held;
  }

  /** The parts of the payload that a value is, or has anywhere inside it. */
  partsWithin(ref: Ref): PathStep[][] {
    const all = new Set([this.heldBy(ref)]);
    for (const { own } of all) for (const object of own) for (const held of this.fieldsOf(object)) all.add(held);
    return [...all].flatMap(({ parts, items }) => [...parts, ...items]);
  }

  private derive(ref: Ref): Held {
    const value = this.program.valueAt(ref);
    if (value.kind === 'own') return { ...NOTHING, own: [ref] };
    if (value.kind === 'payload') return this.rules.handed ? { ...NOTHING, parts: [[]] } : NOTHING;
    if (value.kind === 'field') return this.fieldOf(this.heldBy({ file: ref.file, id: value.of }), value.name);
    if (value.kind === 'result' && !this.rules.follows(value.of)) return ANYTHING;
    if (value.kind === 'response' && this.rules.isElsewhere(value.words)) return NOTHING;
    const { refs, open } = this.sourcesOf(ref);
    return union([...refs.map((source) => this.heldBy(source)), ...(open ? [ANYTHING] : [])]);
  }

  private fieldOf(holder: Held, name: string): Held {
    if (holder === ANYTHING || holder === NOTHING) return holder;
    const parts = holder.parts.map((part) => [...part, name === ITEMS ? EACH_ITEM : name]);
    const ofOwn = holder.own.flatMap((object) => {
      const fields = this.fieldsOf(object, name);
      return fields.length === 0 || name === COMPUTED || this.program.assigned.has(name)
        ? [...fields, ANYTHING]
        : fields;
    });
    const items = name === ITEMS || name === COMPUTED ? holder.items : [];
    return union([{ ...NOTHING, parts: [...(parts as PathStep[][]), ...items], unknown: holder.unknown }, ...ofOwn]);
  }

  private fieldsOf(object: Ref, name: string = COMPUTED): Held[] {
    const value = this.program.valueAt(object);
    return (value.kind === 'own' ? value.fields : [])
      .filter(([key]) => key === name || (key === COMPUTED && name !== 'length') || name === COMPUTED)
      .map(([, id]) => (id === null ? NOTHING : this.heldBy({ file: object.file, id })));
  }

  private sourcesOf(ref: Ref): Sources {
    const value = this.program.valueAt(ref);
    const refOf = (file: string, id?: number | null): Ref[] => (id == null ? [] : [{ file, id }]);
    if (value.kind === 'either') return { refs: value.of.flatMap((id) => refOf(ref.file, id)), open: false };
    if (value.kind === 'response') return { refs: refOf(ref.file, value.of), open: false };
    if (value.kind === 'parameter') return this.argumentsOf(ref.file, value.of, value.index);
    if (value.kind !== 'result' && value.kind !== 'instance') return { refs: [], open: true };
    const isCommon = COMMON_METHOD.test(value.of);
    const functions = this.program
      .functionsNamed(value.of)
      .filter(({ file }) => !isCommon || this.rules.sees(ref.file, file));
    const refs = functions.flatMap(({ file, returns }) => refOf(file, returns));
    if (value.kind === 'instance') return { refs, open: false };
    const isLibrarys = functions.length === 0 && !(value.lookup && this.rules.handed);
    return { refs, open: isLibrarys || value.unsure === true };
  }

  private argumentsOf(calleeFile: string, name: string, index: number): Sources {
    const refs: Ref[] = [];
    let isPassedOn = false;
    // The handler of another test's message has that test to record it.
    let isAnothersHandler = false;
    for (const { file, call } of this.program.callsOf(name)) {
      const id = call.given?.[index];
      if (!this.rules.counts(file, call, calleeFile))
        isAnothersHandler ||= id != null && this.program.isHanded({ file, id });
      else if (id != null) refs.push({ file, id });
      else isPassedOn ||= !call.given;
    }
    return { refs, open: isPassedOn || (refs.length === 0 && !isAnothersHandler) };
  }
}
