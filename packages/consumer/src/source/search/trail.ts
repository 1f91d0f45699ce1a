import { memoize } from '../../memoize';
import type { Asks } from '../../tracking/read-log';
import {
  CALLBACK,
  type Call,
  COMMON_METHOD,
  DEFAULT_EXPORT,
  EVENT,
  type FileScan,
  type Lookup,
  type Place,
} from '../file-scan';
import { isNamedLogger } from '../is-named-logger';
import type { Project } from '../project';
import type { TestSite } from '../test-site';
import { Downstream, type Reached } from './downstream';
import { ANYTHING, Flow, type FlowRules } from './flow';
import { type KeyedRead, keyedReads } from './keyed-reads';
import type { Program } from './program';
import type { Caller, ProgramIndex } from './program-index';
import type { Ref } from './ref';
import { type CallersOf, sourcesIn } from './sources-in';
import { testUnits } from './test-units';
import { Witnessed } from './witnessed';

export interface Arrival {
  /** The test is handed the payload, as a message's is, and does not get it back from the consumer's code. */
  handed: boolean;
  /** The words of the path that it is the response to. */
  words: string[];
  loggers: string[];
  /** The test did not show it, so that only the source tells where it goes. */
  isUnseen: boolean;
}

const BODY = /^(json\(\)|data|body)$/;

const commonFlows = memoize((_program: Program) => new Map<string, Flow>());
const commonLookups = memoize((_program: Program) => memoize((_loggers: string) => new Map<Lookup, KeyedRead[]>()));
const namesCalledIn = memoize(({ calls }: FileScan) => new Set(calls.map(({ name }) => name)));
const downstreamIn = memoize((project: Project) => memoize((index: ProgramIndex) => new Downstream(index, project)));

/** Where one test's payload went, and where the source may take it from there. */
export class Trail {
  readonly witnessed: Witnessed;
  readonly testCalls: Call[];
  /** Every way that the payload may take. */
  readonly flow: Flow;
  /**
   * A copy makes every field maybe read, so it counts only by way of the very function that is meant, and not of a
   * helper such as a client's `get`, which returns other bodies too.
   */
  readonly evident: Flow;
  /** The ways that need no function to return it. */
  readonly unaided: Flow;
  /** The values that may depend on the test. No other holds any of the payload. */
  readonly touched: Reached;
  private readonly callersOf: CallersOf;
  private readonly units: Set<number>;

  constructor(
    asks: Asks[],
    private readonly site: TestSite,
    private readonly program: Program,
    private readonly arrival: Arrival,
  ) {
    const { project, file: testFile } = site;
    const { index } = program;
    const test = project.scan(testFile);
    const readLines = asks.filter(({ file }) => file === testFile).map(({ line }) => line);
    this.units = testUnits(test, site.lines, readLines);
    this.testCalls = test.calls.filter((call) => this.units.has(call.unit));
    this.callersOf = this.callersWith(this.testCalls);

    const isInPath = (word: string): boolean => arrival.words.includes(word);
    const requesters = program.requests.filter(({ words }) => words.every(isInPath));
    // Where the source doesn't spell this path out, a client's base URL may have what another path lacks.
    const isElsewhere = (words: string[]): boolean =>
      arrival.handed || (requesters.length > 0 && !words.every(isInPath));
    const rules: FlowRules = {
      handed: arrival.handed,
      sourcesOf: sourcesIn(program, this.callersOf, arrival.handed),
      isElsewhere,
      follows: () => true,
      settled: (ref) => (this.touched.has(ref) ? undefined : ANYTHING),
    };
    const common = this.commonFlow(rules);
    this.flow = new Flow(index, {
      ...rules,
      settled: (ref) => (this.touched.has(ref) ? undefined : common.heldBy(ref)),
    });
    this.unaided = new Flow(index, { ...rules, follows: () => false });
    const isOwn = (name: string): boolean =>
      this.testCalls.some((call) => call.name === name) || requesters.some(({ within }) => within === name);
    const wraps = (name: string): boolean =>
      index
        .functionsNamed(name)
        .some(({ returns }) => returns?.options().some((value) => value.kind === 'result' && isOwn(value.of)));
    this.evident = new Flow(index, {
      ...rules,
      sourcesOf: sourcesIn(program, this.meantCallersOf, arrival.handed),
      follows: memoize((name) => isOwn(name) || index.callsOf(name).length === 1 || wraps(name)),
    });

    this.witnessed = new Witnessed(asks, project);
    for (const unit of this.units) this.witnessed.ran(testFile, test.units[unit]?.block);
    const bodies = arrival.isUnseen ? requesters.flatMap(({ ref }) => this.bodiesOf(ref)) : [];
    for (const flow of [this.flow, this.evident]) {
      for (const { file, id, parts } of this.witnessed.values) flow.saw(index.refAt(file, id), parts);
      for (const ref of bodies) flow.saw(ref, [[]]);
    }
    const seeds = [
      ...this.flow.witnesses,
      ...this.evident.witnesses,
      ...(arrival.handed ? index.payloads : []),
      ...this.testCalls.flatMap(({ name }) =>
        index.parametersOf(name).filter(({ file }) => project.visibleFrom(testFile).has(file)),
      ),
    ];
    this.touched = downstreamIn(project)(index).of(seeds);
  }

  /** What a lookup may take. That is the same for each test, unless its key comes by a function that the test's file calls. */
  keyedReadsOf(file: string, lookup: Lookup): KeyedRead[] {
    const { program, arrival } = this;
    const common = commonLookups(program)(arrival.loggers.join('\n'));
    let reads = common.get(lookup);
    if (reads) return reads;
    let isCommon = true;
    const callersOf: CallersOf = (name, calleeFile) => {
      if (this.isCalledInTests(name)) isCommon = false;
      return this.meantCallersOf(name, calleeFile);
    };
    reads = keyedReads(program.index.refAt(file, lookup.of), lookup.key, program.index.valuesOf(file), callersOf);
    if (isCommon) common.set(lookup, reads);
    return reads;
  }

  /** The calls that can hardly mean another function of that name. */
  private readonly meantCallersOf: CallersOf = (name, calleeFile) => {
    const callers = this.callersOf(name, calleeFile);
    const functions = this.program.index.functionsNamed(name);
    // A wrapper that is given several functions hands each payload to only one of them.
    if (name.startsWith(CALLBACK))
      return functions.filter(({ file }) => file !== this.site.file).length > 1 ? [] : callers;
    const isPlain = name.startsWith(EVENT) || (functions.length === 1 && !COMMON_METHOD.test(name));
    return isPlain ? callers : callers.filter(({ file }) => this.site.project.visibleFrom(file).has(calleeFile));
  };

  /** Whether a place is not in another test. */
  belongs(file: string, { unit }: Place): boolean {
    return file !== this.site.file || this.units.has(unit);
  }

  isLogger(file: string, name: string): boolean {
    return this.arrival.loggers.some((logger) => isNamedLogger({ file, name }, logger, this.site.project));
  }

  private isCalledInTests(name: string): boolean {
    return namesCalledIn(this.site.project.scan(this.site.file)).has(name);
  }

  /** Every caller outside the test's file, and in it only `testCalls`. */
  private callersWith(testCalls: Call[]): CallersOf {
    const { project, file: testFile } = this.site;
    const named = memoize((name: string): Caller[] => {
      const callers = this.program.callsOf(name);
      if (!this.isCalledInTests(name)) return callers;
      return callers.filter(({ file, call }) => file !== testFile || testCalls.includes(call));
    });
    // A default export has no name of its own, so its callers are told by what they import.
    const byImport = memoize((name: string) => {
      const importing = memoize((_calleeFile: string): Caller[] => []);
      for (const caller of named(name))
        for (const imported of new Set(project.importsOf(caller.file))) importing(imported).push(caller);
      return importing;
    });
    return (name, calleeFile) => {
      if (this.isLogger(calleeFile, name)) return [];
      return name === DEFAULT_EXPORT ? byImport(name)(calleeFile) : named(name);
    };
  }

  /** What values hold whatever the test, which in a large project is nearly all that there is to work out. */
  private commonFlow(rules: FlowRules): Flow {
    const { program, arrival } = this;
    const key = JSON.stringify([
      arrival.handed,
      arrival.loggers,
      program.requests.map(({ words }) => rules.isElsewhere(words)),
    ]);
    let flow = commonFlows(program).get(key);
    if (flow) return flow;
    const callersOf = this.callersWith([]);
    flow = new Flow(program.index, {
      ...rules,
      sourcesOf: sourcesIn(program, callersOf, arrival.handed),
      settled: () => undefined,
    });
    // All at once, since the order of asking decides where a cycle is cut.
    for (const file of program.files) for (const ref of program.index.valuesOf(file)) flow.heldBy(ref);
    commonFlows(program).set(key, flow);
    return flow;
  }

  /** The values that take the body out of a response. Where there is none, the client has done that itself. */
  private bodiesOf(response: Ref): Ref[] {
    const isBody = ({ value }: Ref): boolean =>
      value.kind === 'field' && BODY.test(value.name) && response.sibling(value.of).options().includes(response.value);
    const bodies = this.program.index.valuesOf(response.file).filter(isBody);
    return bodies.length > 0 ? bodies : [response];
  }
}
