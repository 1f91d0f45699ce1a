import { formatPath, type PathStep } from '@readset/contract';
import type { Asks } from '../../tracking/read-log';
import { DEFAULT_EXPORT, EVENT, type NameRead, type Place } from '../file-scan';
import { isNamedLogger } from '../is-named-logger';
import { isTestFile } from '../source-files';
import type { TestSite } from '../test-site';
import { Flow, type FlowRules } from './flow';
import type { Scope } from './search-scope';
import { testUnits } from './test-units';
import { Witnessed } from './witnessed';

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
  copies: { part: PathStep[]; isListing?: true; at: Spot }[];
  /** The parts that the consumer's code gives back to the test, or leaves where any of the project may find them. */
  returned: PathStep[][];
}

export interface Arrival {
  /** The test is handed the payload, as a message's is, and does not get it back from the consumer's code. */
  handed: boolean;
  /** The words of the path that it is the response to. */
  words: string[];
  loggers: string[];
}

/** Functions that hand a body to a store, or to whoever listens. */
const PUBLISHES = /^(cb|callback|dispatch|commit|emit|next|(set|on)[A-Z]\w*)$/;

export function reachOf(asks: Asks[], site: TestSite, { program, searched }: Scope, arrival: Arrival): Reach {
  const { project, file: testFile } = site;
  const test = project.scan(testFile);
  const readLines = asks.filter(({ file }) => file === testFile).map(({ line }) => line);
  const units = testUnits(test, site.lines, readLines);
  const belongs = (file: string, { unit }: Place): boolean => file !== testFile || units.has(unit);
  const isLogger = (file: string, name: string): boolean =>
    arrival.loggers.some((logger) => isNamedLogger({ file, name }, logger, project));
  const isThisPath = (words: string[]): boolean => words.some((word) => arrival.words.includes(word));
  // Where the source doesn't spell this path out, a client's base URL may have what another path lacks.
  const isSpeltOut = program.requests.some(({ words }) => isThisPath(words));
  const rules: FlowRules = {
    handed: arrival.handed,
    counts: (file, call, calleeFile) =>
      belongs(file, call) &&
      !isLogger(calleeFile, call.name) &&
      (call.name !== DEFAULT_EXPORT || project.importsOf(file).includes(calleeFile)),
    isElsewhere: (words) => arrival.handed || (isSpeltOut && !isThisPath(words)),
    follows: () => true,
  };
  const testCalls = test.calls.filter((call) => units.has(call.unit));
  const flow = new Flow(program, rules);
  // A copy makes every field maybe read, so it counts only by way of the very function that is meant, and not of a
  // helper such as a client's `get`, which returns other bodies too.
  const requesters = program.requests.filter(({ words }) => words.every((word) => arrival.words.includes(word)));
  const evident = new Flow(program, {
    ...rules,
    counts: (file, call, calleeFile) =>
      rules.counts(file, call, calleeFile) &&
      (file === calleeFile ||
        call.name.startsWith(EVENT) ||
        program.functionsNamed(call.name).length === 1 ||
        project.importsOf(file).includes(calleeFile)),
    follows: (name) => testCalls.some((call) => call.name === name) || requesters.some(({ within }) => within === name),
  });
  const unaided = new Flow(program, { ...rules, follows: () => false });

  const witnessed = new Witnessed(asks, project);
  for (const unit of units) witnessed.ran(testFile, test.units[unit]?.block);
  for (const [ref, parts] of witnessed.values) for (const each of [flow, evident]) each.saw(ref, parts);

  function mayReadAnyPart(file: string, read: NameRead): boolean {
    if (read.indirect) {
      const explained = witnessed.fromAfar.get(read.name) ?? 0;
      witnessed.fromAfar.set(read.name, explained - 1);
      return explained <= 0;
    }
    if (read.from === undefined) return !witnessed.reads.has(read);
    // It ran, and the payload was not asked: it reads some other object.
    if (witnessed.blocksIn(file).has(read.block) && !witnessed.reads.has(read)) return false;
    return flow.heldBy({ file, id: read.from }).unknown;
  }

  /** A call that ran showed what it reads, and the readers of a published body are found by name. */
  function isAccountedFor(file: string, callee: string, { block }: Place): boolean {
    const isPublished = !arrival.handed && (PUBLISHES.test(callee) || callee.startsWith(EVENT));
    return isPublished || file === testFile || witnessed.blocksIn(file).has(block);
  }

  const reach: Reach = { fields: [], names: new Map(), copies: [], returned: [] };
  const spot = (file: string, { line }: Place): Spot => ({ file: project.shown(file), line });
  for (const [file, { reads, copies, calls }] of program.scans) {
    for (const read of reads) {
      if (!belongs(file, read)) continue;
      const { name, from } = read;
      if (searched.has(file) && !reach.names.has(name) && mayReadAnyPart(file, read))
        reach.names.set(name, spot(file, read));
      for (const part of from === undefined ? [] : flow.heldBy({ file, id: from }).parts)
        if (!witnessed.paths.has(formatPath([...part, name]))) reach.fields.push({ part, name, at: spot(file, read) });
    }
    for (const { name, given = [] } of arrival.handed || file === testFile ? [] : calls) {
      if (!PUBLISHES.test(name) || program.functionsNamed(name).length > 0) continue;
      for (const id of given) if (id !== null) reach.returned.push(...flow.partsWithin({ file, id }));
    }
    for (const { of: id, by = '', isListing, isGuess, from = '', ...place } of copies) {
      if (isGuess && (isAccountedFor(file, by, place) || arrival.loggers.includes(from))) continue;
      const isProjects = program.functionsNamed(by).some((own) => !isTestFile(project.shown(own.file)));
      if (isProjects || !belongs(file, place) || isLogger(file, by)) continue;
      for (const part of evident.partsWithin({ file, id }))
        reach.copies.push({ part, isListing, at: spot(file, place) });
    }
  }
  for (const { name, result: id } of testCalls) {
    const isConsumers = program.functionsNamed(name).some(({ file }) => file !== testFile);
    if (isConsumers && id !== undefined) reach.returned.push(...flow.partsWithin({ file: testFile, id }));
  }
  for (const [ref, parts] of witnessed.values)
    if (ref.file === testFile && unaided.heldBy(ref).parts.length === 0) reach.returned.push(...parts);
  return reach;
}
