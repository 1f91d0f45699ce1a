import { memoize } from '../../memoize';
import type { Asks } from '../../tracking/read-log';
import { type Call, COMMON_METHOD, DEFAULT_EXPORT, EVENT, type Place } from '../file-scan';
import { isNamedLogger } from '../is-named-logger';
import type { TestSite } from '../test-site';
import { downstreamOf } from './downstream-of';
import { ANYTHING, Flow, type FlowRules } from './flow';
import type { Program, Ref } from './program';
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
  private readonly units: Set<number>;

  constructor(
    asks: Asks[],
    private readonly site: TestSite,
    private readonly program: Program,
    private readonly arrival: Arrival,
  ) {
    const { project, file: testFile } = site;
    const test = project.scan(testFile);
    const readLines = asks.filter(({ file }) => file === testFile).map(({ line }) => line);
    this.units = testUnits(test, site.lines, readLines);
    this.testCalls = test.calls.filter((call) => this.units.has(call.unit));

    const isInPath = (word: string): boolean => arrival.words.includes(word);
    const requesters = program.requests.filter(({ words }) => words.every(isInPath));
    // Where the source doesn't spell this path out, a client's base URL may have what another path lacks.
    const isElsewhere = (words: string[]): boolean =>
      arrival.handed || (requesters.length > 0 && !words.every(isInPath));
    const rules: FlowRules = {
      handed: arrival.handed,
      counts: this.counts,
      sees: (file, calleeFile) => project.visibleFrom(file).has(calleeFile),
      isElsewhere,
      follows: () => true,
      settled: (ref) => (isTouched(ref) ? undefined : ANYTHING),
    };
    const common = this.commonFlow(rules);
    this.flow = new Flow(program, { ...rules, settled: (ref) => (isTouched(ref) ? undefined : common.heldBy(ref)) });
    this.unaided = new Flow(program, { ...rules, follows: () => false });
    const isOwn = (name: string): boolean =>
      this.testCalls.some((call) => call.name === name) || requesters.some(({ within }) => within === name);
    const wraps = memoize((name: string): boolean =>
      program
        .functionsNamed(name)
        .some(
          ({ file, returns: id }) =>
            id !== null && program.optionsAt({ file, id }).some((value) => value.kind === 'result' && isOwn(value.of)),
        ),
    );
    this.evident = new Flow(program, {
      ...rules,
      counts: this.isMeant,
      follows: (name) => isOwn(name) || program.callsOf(name).length === 1 || wraps(name),
    });

    this.witnessed = new Witnessed(asks, project);
    for (const unit of this.units) this.witnessed.ran(testFile, test.units[unit]?.block);
    const bodies = arrival.isUnseen ? requesters.flatMap((request) => this.bodiesOf(request)) : [];
    for (const flow of [this.flow, this.evident]) {
      for (const [ref, parts] of this.witnessed.values) flow.saw(ref, parts);
      for (const ref of bodies) flow.saw(ref, [[]]);
    }
    const seeds = [
      ...this.flow.witnesses,
      ...this.evident.witnesses,
      ...(arrival.handed ? program.payloads : []),
      ...this.testCalls.flatMap(({ name }) =>
        program.parametersOf(name).filter(({ file }) => rules.sees(testFile, file)),
      ),
    ];
    const isTouched = downstreamOf(seeds, program, rules.sees);
  }

  /** Whether a call gives its arguments to the function of that name in `calleeFile`. */
  private readonly counts = (file: string, call: Call, calleeFile: string): boolean =>
    this.belongs(file, call) &&
    !this.isLogger(calleeFile, call.name) &&
    (call.name !== DEFAULT_EXPORT || this.site.project.importsOf(file).includes(calleeFile));

  /** The same, where the call can hardly mean another function of that name. */
  readonly isMeant = (file: string, call: Call, calleeFile: string): boolean =>
    this.counts(file, call, calleeFile) &&
    (call.name.startsWith(EVENT) ||
      (this.program.functionsNamed(call.name).length === 1 && !COMMON_METHOD.test(call.name)) ||
      this.site.project.visibleFrom(file).has(calleeFile));

  /** Whether a place is not in another test. */
  belongs(file: string, { unit }: Place): boolean {
    return file !== this.site.file || this.units.has(unit);
  }

  isLogger(file: string, name: string): boolean {
    return this.arrival.loggers.some((logger) => isNamedLogger({ file, name }, logger, this.site.project));
  }

  /** What values hold whatever the test, which in a large project is nearly all that there is to work out. */
  private commonFlow(rules: FlowRules): Flow {
    const { program, arrival, site } = this;
    const key = JSON.stringify([
      arrival.handed,
      arrival.loggers,
      program.requests.map(({ words }) => rules.isElsewhere(words)),
    ]);
    let flow = commonFlows(program).get(key);
    if (flow) return flow;
    flow = new Flow(program, {
      ...rules,
      counts: (file, call, calleeFile) => file !== site.file && this.counts(file, call, calleeFile),
      settled: () => undefined,
    });
    // All at once, since the order of asking decides where a cycle is cut.
    for (const [file, { values }] of program.scans) for (const id of values.keys()) flow.heldBy({ file, id });
    commonFlows(program).set(key, flow);
    return flow;
  }

  /** The values that take the body out of a response. Where there is none, the client has done that itself. */
  private bodiesOf({ file, id }: Ref): Ref[] {
    const { program } = this;
    const response = program.valueAt({ file, id });
    const bodies = (program.scans.get(file)?.values ?? []).flatMap((value, at) =>
      value.kind === 'field' && BODY.test(value.name) && program.optionsAt({ file, id: value.of }).includes(response)
        ? { file, id: at }
        : [],
    );
    return bodies.length > 0 ? bodies : [{ file, id }];
  }
}
