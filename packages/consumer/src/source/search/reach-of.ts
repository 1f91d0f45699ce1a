import type { PathStep } from '@readset/contract';
import type { Asks } from '../../tracking/read-log';
import { CALLBACK, type Call, type Copy, EVENT, type Lookup, type NameRead, type Place, VALIDATES } from '../file-scan';
import { resolveImport } from '../resolve-import';
import { isTestFile } from '../source-files';
import type { TestSite } from '../test-site';
import { isSupplied } from './is-supplied';
import type { Ref } from './ref';
import type { Scope } from './search-scope';
import { type Arrival, Trail } from './trail';

export interface Spot {
  /** As contracts show it. */
  file: string;
  line: number;
}

/** What the source may do with a payload, beside what the test saw it do. It holds for any example. */
export interface Reach {
  /** Names that are read from a known part. */
  fields: { part: PathStep[]; name: string; at: Spot }[];
  /** Names that are read from what may be any part. */
  names: Map<string, Spot>;
  /** Parts of which any field may be read. One that `isByKey` takes whole entries, as is right for a map or a list. */
  copies: { part: PathStep[]; isByKey: boolean; at: Spot }[];
  /** The parts that the consumer's code gives back to the test, or leaves where any of the project may find them. */
  returned: PathStep[][];
  /** The parts that it keeps, each with the file whose importers may find it. */
  kept: { part: PathStep[]; file: string }[];
}

/** Functions that hand a body to a store, or to whoever listens. */
const PUBLISHES = /^(cb|callback|dispatch|commit|emit|next|(set|on)[A-Z]\w*)$/;

export function reachOf(asks: Asks[], site: TestSite, { program, searched }: Scope, arrival: Arrival): Reach {
  const { project, file: testFile } = site;
  const trail = new Trail(asks, site, program, arrival);
  const { flow, evident, witnessed } = trail;
  const { index } = program;
  const reach: Reach = {
    fields: [],
    names: new Map(),
    copies: [],
    returned: [],
    kept: [],
  };

  const spot = (file: string, { line }: Place): Spot => ({ file: project.shown(file), line });
  const hasRun = (file: string, { block }: Place): boolean => witnessed.blocksIn(file).has(block);
  const isOwnFile = (file: string): boolean => !isTestFile(project.shown(file));
  const isProjects = (name = ''): boolean => index.functionsNamed(name).some(({ file }) => isOwnFile(file));
  const isPublishing = (name: string): boolean => !arrival.handed && (PUBLISHES.test(name) || name.startsWith(EVENT));

  function addName(name: string, file: string, place: Place): void {
    if (!reach.names.has(name)) reach.names.set(name, spot(file, place));
  }

  function addFields(parts: PathStep[][], name: string, file: string, place: Place): void {
    for (const part of parts)
      if (!witnessed.isAsked(part, name)) reach.fields.push({ part, name, at: spot(file, place) });
  }

  function addCopies(parts: PathStep[][], file: string, place: Place, isByKey = false): void {
    for (const part of parts) reach.copies.push({ part, isByKey, at: spot(file, place) });
  }

  function mayReadAnyPart(file: string, read: NameRead): boolean {
    if (read.indirect) {
      const explained = witnessed.fromAfar.get(read.name) ?? 0;
      witnessed.fromAfar.set(read.name, explained - 1);
      return explained <= 0;
    }
    if (read.from === undefined) return !witnessed.reads.has(read);
    // It ran, and the payload was not asked: it reads some other object.
    if (hasRun(file, read) && !witnessed.reads.has(read)) return false;
    const from = index.refAt(file, read.from);
    return flow.heldBy(from).unknown && !flow.isEnvelope(from);
  }

  function followRead(file: string, read: NameRead, isTouched: boolean): void {
    const { name, from } = read;
    if (!reach.names.has(name) && searched.has(file) && mayReadAnyPart(file, read)) addName(name, file, read);
    if (isTouched && from !== undefined) addFields(flow.heldBy(index.refAt(file, from)).parts, name, file, read);
  }

  function followLookup(file: string, lookup: Lookup): void {
    if (isProjects(lookup.by)) return;
    const reads = trail.keyedReadsOf(file, lookup);
    const taken = witnessed.takenAt(file, lookup.line, lookup.lastLine);
    // A name that it took, and that the source doesn't spell out, shows what its run-time key was.
    const isShown =
      taken.length === 0 ? hasRun(file, lookup) : taken.some((each) => !reads.some(({ name }) => name === each));
    for (const { from, name } of reads) {
      const { parts, unknown } = flow.heldBy(from);
      if (name === undefined) {
        if (!isShown) addCopies(evident.heldBy(from).parts, file, lookup, true);
      } else if (taken.includes(name)) {
        // A function may take a path, whose names belong to different objects.
        if (lookup.by === undefined) addFields(parts, name, file, lookup);
      } else if (parts.length > 0 || (unknown && searched.has(file))) addName(name, file, lookup);
    }
  }

  /** A mock shows nothing of what the real function does, so it may do anything. */
  function followCall(file: string, { name, given = [], ...place }: Call): void {
    const isUnheard = name.startsWith(EVENT) && index.functionsNamed(name).length === 0;
    const isPublished = isUnheard || (!arrival.handed && (PUBLISHES.test(name) || name.startsWith(CALLBACK)));
    if (file === testFile || !(isPublished || index.mocks.has(name)) || isProjects(name)) return;
    for (const id of given.filter((each) => each !== null)) {
      if (isPublished) reach.returned.push(...flow.partsWithin(index.refAt(file, id)));
      else if (!trail.isLogger(file, name)) addCopies(evident.partsWithin(index.refAt(file, id)), file, place);
    }
  }

  /** A call that ran showed what it reads. The readers of a published body, and a shape's keys, are found by name. */
  function isAccountedFor(file: string, { by = '', from, injected, callee, ...place }: Copy): boolean {
    if (file === testFile || hasRun(file, place) || isPublishing(by) || arrival.loggers.includes(from ?? ''))
      return true;
    if (witnessed.takenAt(file, place.line).length > 0) return true;
    if (callee !== undefined) return isSupplied(index.refAt(file, callee), index, isOwnFile);
    if (injected || !VALIDATES.test(by)) return false;
    return from === undefined || resolveImport(from, file, project).length > 0;
  }

  function followCopy(file: string, copy: Copy): void {
    const { of: id, by = '', isListing, isGuess } = copy;
    if ((isGuess && isAccountedFor(file, copy)) || isProjects(by) || trail.isLogger(file, by)) return;
    if (isListing) addCopies(evident.heldBy(index.refAt(file, id)).parts, file, copy, true);
    else addCopies(evident.partsWithin(index.refAt(file, id)), file, copy);
  }

  for (const file of program.files) {
    const { reads, lookups, calls, copies, kept } = project.scan(file);
    const values = index.valuesOf(file);
    const isReached = trail.touched.files.has(file);
    const isTouched = (id?: number | null): boolean => isReached && id != null && trail.touched.has(values[id] as Ref);
    for (const read of reads) if (trail.belongs(file, read)) followRead(file, read, isTouched(read.from));
    for (const lookup of lookups) if (trail.belongs(file, lookup)) followLookup(file, lookup);
    // A file that the payload can't reach gives only names.
    if (!isReached) continue;
    for (const call of calls) if (call.given?.some(isTouched)) followCall(file, call);
    for (const copy of copies) if (isTouched(copy.of) && trail.belongs(file, copy)) followCopy(file, copy);
    for (const { of: id, from } of file === testFile ? [] : kept) {
      for (const part of evident.partsWithin(index.refAt(file, id)))
        for (const keeper of from ? resolveImport(from, file, project) : [file])
          reach.kept.push({ part, file: keeper });
    }
  }
  for (const { name, result: id } of trail.testCalls) {
    const isConsumers = index.functionsNamed(name).some(({ file }) => file !== testFile);
    if (isConsumers && id !== undefined) reach.returned.push(...flow.partsWithin(index.refAt(testFile, id)));
  }
  for (const { file, id, parts } of witnessed.values)
    if (file === testFile && trail.unaided.heldBy(index.refAt(file, id)).parts.length === 0)
      reach.returned.push(...parts);
  return reach;
}
