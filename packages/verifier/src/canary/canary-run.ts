import { contentHash } from '@readset/contract';
import { verdictOf } from '@readset/rules';
import type { Schema } from '@readset/schema';
import type { CanaryAnswer, CanaryFinding, Position } from './canary-answer';
import { CANARY_RULES } from './canary-rules';
import { Counter } from './counter';
import { DumpWriters, type Registry } from './dump-writers';
import { BrokenInput } from './input/broken-input';
import type { ByteReader } from './input/byte-reader';
import { openInput } from './input/open-input';
import type { RecordInput } from './input/record-input';
import { Tally } from './tally';
import { tallyFindings } from './tally-findings';
import type { TopicConsumer } from './topic-consumers';
import { whereSeen } from './where-seen';
import type { Writer } from './writer';

export interface RunSettings {
  registry?: Registry;
  /** The writer's schema, for records that name none or when there is no registry. */
  schema?: Schema;
  onProgress?(records: number): void;
}

/** The counts so far, over any number of inputs. */
export class CanaryRun {
  readonly #records = new Counter();
  readonly #failed = new Counter();
  readonly #tombstones = new Counter();
  readonly #tallies = new Map<Writer, Tally[]>();
  readonly #containerWriters = new Map<string, Writer>();
  readonly #broken: CanaryFinding[] = [];
  readonly #dumpWriters: DumpWriters;
  readonly #lineWriter: Writer;

  constructor(
    private readonly consumers: TopicConsumer[],
    private readonly settings: RunSettings,
  ) {
    this.#dumpWriters = new DumpWriters(settings.registry, settings.schema);
    this.#lineWriter = { label: 'JSON Lines', schema: settings.schema, isText: true };
  }

  async read(reader: ByteReader): Promise<void> {
    try {
      await this.#readRecords(reader.name, await openInput(reader));
    } catch (error) {
      if (!(error instanceof BrokenInput)) throw error;
      this.#broken.push(ownFinding(error.rule, `${reader.name}: ${error.message}. What follows is not counted.`));
    } finally {
      await reader.close();
    }
  }

  answer(): CanaryAnswer {
    const tallies = [...this.#tallies.values()].flat();
    const empty = this.#records.count === 0 ? [ownFinding('no-records', CANARY_RULES['no-records'].purpose)] : [];
    const findings = [...tallies.flatMap(tallyFindings), ...this.#tombstoneFindings(), ...this.#broken, ...empty];
    return {
      verdict: verdictOf(findings),
      topic: this.consumers[0]?.topic,
      records: this.#records.count,
      failed: this.#failed.count,
      tombstones: this.#tombstones.count,
      writers: tallies.map(({ consumer, writer, records, failed, absent, defaulted }) => ({
        consumer: consumer.name,
        schema: writer.label,
        schemaId: writer.schemaId,
        records: records.count,
        failed: failed.count,
        absent: absent.count,
        defaulted: defaulted.count,
      })),
      findings,
    };
  }

  async #readRecords(file: string, input: RecordInput): Promise<void> {
    const writer = input.kind === 'container' ? this.#containerWriter(file, input.writer) : this.#lineWriter;
    let record = 1;
    for await (const batch of input.batches) {
      for (const { bytes, at, lost } of batch) {
        const position = input.kind === 'json-lines' ? { file, record, line: at } : { file, record, byte: at };
        record += lost ?? 1;
        if (bytes === null) this.#tombstones.add(position);
        else if (lost !== undefined) this.#addLost(writer, lost, position);
        else if (input.kind !== 'dump') this.#add(writer, bytes, position);
        else {
          const found = this.#dumpWriters.find(bytes);
          const written = found instanceof Promise ? await found : found;
          this.#add(written.writer, written.payload, position);
        }
      }
      this.settings.onProgress?.(this.#records.count);
    }
  }

  #add(writer: Writer, bytes: Buffer, position: Position): void {
    this.#records.add(position);
    for (const tally of this.#talliesOf(writer)) if (!tally.add(bytes, position)) this.#failed.add(position);
  }

  #addLost(writer: Writer, records: number, position: Position): void {
    for (const counter of [this.#records, this.#failed]) counter.add(position, records);
    for (const tally of this.#talliesOf(writer)) tally.addLost(records, position);
  }

  #talliesOf(writer: Writer): Tally[] {
    const known = this.#tallies.get(writer);
    if (known) return known;
    const tallies = this.consumers.map((consumer) => new Tally(consumer, writer));
    this.#tallies.set(writer, tallies);
    return tallies;
  }

  /** Containers with one schema count together, under the name of the first. */
  #containerWriter(file: string, schema: Schema): Writer {
    const hash = contentHash(Object.values(schema.source.files));
    const writer = this.#containerWriters.get(hash) ?? { label: `the schema in ${file}`, schema };
    this.#containerWriters.set(hash, writer);
    return writer;
  }

  #tombstoneFindings(): CanaryFinding[] {
    const { count, positions } = this.#tombstones;
    return this.consumers
      .filter(({ handlesTombstones }) => count > 0 && !handlesTombstones)
      .map(({ name, topic }) => ({
        ...ownFinding('tombstone-untested', `${name} has no test for a tombstone. ${whereSeen(this.#tombstones)}`),
        consumer: name,
        channel: topic,
        count,
        positions,
      }));
  }
}

function ownFinding(rule: keyof typeof CANARY_RULES, message: string): CanaryFinding {
  const { severity } = CANARY_RULES[rule];
  return { rule, severity, blocking: severity === 'unknown', message };
}
