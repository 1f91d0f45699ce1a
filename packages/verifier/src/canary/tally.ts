import type { Position } from './canary-answer';
import { Counter } from './counter';
import type { Cause } from './decoder-for';
import type { Sighting } from './inspect-record';
import { readersFor } from './readers-for';
import type { TopicConsumer } from './topic-consumers';
import { type Trial, trialOf } from './trial';
import type { Watch } from './watch-tree';
import type { Writer } from './writer';

type Counters = Partial<Record<Sighting, Counter>>;

const CORRUPT: Cause = { detail: 'their block is corrupt' };

/** How one consumer fares with one writer's records. */
export class Tally {
  readonly records = new Counter();
  readonly failed = new Counter();
  readonly absent = new Counter();
  readonly defaulted = new Counter();
  readonly failures = new Map<Cause, Counter>();
  readonly sightings = new Map<string, { watch: Watch; counters: Counters }>();
  readonly #trials: Trial[];
  /** The consumer takes several event types, and the writer does not say which this is. */
  readonly #mustGuessType: boolean;
  readonly #countersByWatch = new Map<Watch, Counters>();

  constructor(
    readonly consumer: TopicConsumer,
    readonly writer: Writer,
  ) {
    const readers = readersFor(consumer, writer.schema);
    this.#mustGuessType = writer.schema?.name === undefined && new Set(readers.map((it) => it.eventType)).size > 1;
    this.#trials = readers.map((reader) =>
      trialOf(reader, writer, (sighting, watch, position) => this.#see(sighting, watch, position)),
    );
  }

  /** The consumer has no test for this event type. */
  get isUntested(): boolean {
    return this.#trials.length === 0;
  }

  /** False if the consumer can't decode the record. */
  add(bytes: Buffer, position: Position): boolean {
    this.records.add(position);
    let isDecoded = true;
    for (const trial of this.#mustGuessType ? this.#likeliest(bytes) : this.#trials) {
      if (trial.run(bytes, position)) continue;
      this.#fail(trial.cause, position, 1);
      isDecoded = false;
    }
    return isDecoded;
  }

  addLost(records: number, position: Position): void {
    this.records.add(position, records);
    if (records > 0) this.#fail(CORRUPT, position, records);
  }

  #likeliest(bytes: Buffer): Trial[] {
    const scores = this.#trials.map((trial) => trial.likeness(bytes));
    const best = scores.indexOf(Math.max(...scores));
    return this.#trials.slice(best, best + 1);
  }

  #fail(cause: Cause, position: Position, records: number): void {
    const counter = this.failures.get(cause) ?? new Counter();
    this.failures.set(cause, counter);
    counter.add(position, records);
    this.failed.add(position, records);
  }

  #see(sighting: Sighting, watch: Watch, position: Position): void {
    const counters = this.#countersByWatch.get(watch) ?? this.#startCounting(watch);
    (counters[sighting] ??= new Counter()).add(position);
    if (watch.isRead && (sighting === 'absent' || sighting === 'defaulted')) this[sighting].add(position);
  }

  /** Several kinds of event may need a field in the same way, which is one finding. */
  #startCounting(watch: Watch): Counters {
    const key = `${watch.isRead} ${watch.optional} ${watch.path}`;
    const entry = this.sightings.get(key) ?? { watch, counters: {} };
    this.sightings.set(key, entry);
    this.#countersByWatch.set(watch, entry.counters);
    return entry.counters;
  }
}
