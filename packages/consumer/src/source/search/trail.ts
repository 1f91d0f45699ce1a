import type { Asks } from '../../tracking/read-log';
import { type Call, DEFAULT_EXPORT, EVENT, type Place } from '../file-scan';
import { isNamedLogger } from '../is-named-logger';
import type { TestSite } from '../test-site';
import { Flow, type FlowRules } from './flow';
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
    const rules: FlowRules = {
      handed: arrival.handed,
      counts: this.counts,
      // Where the source doesn't spell this path out, a client's base URL may have what another path lacks.
      isElsewhere: (words) => arrival.handed || (requesters.length > 0 && !words.every(isInPath)),
      follows: () => true,
    };
    this.flow = new Flow(program, rules);
    this.unaided = new Flow(program, { ...rules, follows: () => false });
    this.evident = new Flow(program, {
      ...rules,
      counts: (file, call, calleeFile) =>
        this.counts(file, call, calleeFile) &&
        (file === calleeFile ||
          call.name.startsWith(EVENT) ||
          program.functionsNamed(call.name).length === 1 ||
          project.importsOf(file).includes(calleeFile)),
      follows: (name) =>
        this.testCalls.some((call) => call.name === name) || requesters.some(({ within }) => within === name),
    });

    this.witnessed = new Witnessed(asks, project);
    for (const unit of this.units) this.witnessed.ran(testFile, test.units[unit]?.block);
    const bodies = arrival.isUnseen ? requesters.flatMap((request) => this.bodiesOf(request)) : [];
    for (const flow of [this.flow, this.evident]) {
      for (const [ref, parts] of this.witnessed.values) flow.saw(ref, parts);
      for (const ref of bodies) flow.saw(ref, [[]]);
    }
  }

  /** Whether a call gives its arguments to the function of that name in `calleeFile`. */
  readonly counts = (file: string, call: Call, calleeFile: string): boolean =>
    this.belongs(file, call) &&
    !this.isLogger(calleeFile, call.name) &&
    (call.name !== DEFAULT_EXPORT || this.site.project.importsOf(file).includes(calleeFile));

  /** Whether a place is not in another test. */
  belongs(file: string, { unit }: Place): boolean {
    return file !== this.site.file || this.units.has(unit);
  }

  isLogger(file: string, name: string): boolean {
    return this.arrival.loggers.some((logger) => isNamedLogger({ file, name }, logger, this.site.project));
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
