import type { Design } from './design';
import { harmTo } from './harm';
import type { Reader } from './reader';

/** One version of an application, which may both write and read. */
export interface Build {
  application: string;
  version: string;
  writes: { topic: string; design: Design; retentionMs?: number }[];
  readers: Reader[];
}

export const nameOf = ({ application, version }: Build) => `${application}@${version}`;

/** What really runs and what each topic really holds, kept apart from all that the gates are told. */
export class Reality {
  now = Date.UTC(2030, 0, 1);
  /** By slot: an instance, a release or a claim. */
  readonly running = new Map<string, { build: Build; expires?: number }>();
  private records: { build: Build; topic: string; design: Design; lastWritten: number }[] = [];
  private readonly retention = new Map<string, number>();

  start(slot: string, build: Build, expires?: number) {
    this.stop(slot);
    this.running.set(slot, { build, expires });
    this.expireRecords();
  }

  stop(slot: string) {
    const build = this.running.get(slot)?.build;
    this.running.delete(slot);
    for (const { topic, design, retentionMs = Infinity } of build?.writes ?? []) {
      this.records.push({ build, topic, design, lastWritten: this.now });
      this.retention.set(topic, retentionMs);
    }
  }

  purge(topic: string) {
    this.records = this.records.filter((record) => record.topic !== topic);
  }

  wait(ms: number) {
    const then = this.now + ms;
    const expiring = [...this.running].filter(([, { expires }]) => expires <= then);
    for (const [slot, { expires }] of expiring.sort((a, b) => a[1].expires - b[1].expires)) {
      this.now = expires;
      this.stop(slot);
    }
    this.now = then;
    this.expireRecords();
  }

  /** The first failure of a running consumer on a running or retained writer's messages, with `more` running too. */
  harm(more: Build[] = []): string | undefined {
    const builds = [...[...this.running.values()].map(({ build }) => build), ...more];
    const writers = [...builds.flatMap((build) => build.writes.map((each) => ({ build, ...each }))), ...this.records];
    for (const consumer of builds) {
      for (const reader of consumer.readers) {
        for (const { build, design } of writers.filter(({ topic }) => topic === reader.topic)) {
          const harm = remembered(reader, design);
          if (harm) return `${nameOf(consumer)}, reading ${nameOf(build)} on ${reader.topic}, ${harm}`;
        }
      }
    }
    return undefined;
  }

  private expireRecords() {
    const writing = [...this.running.values()].flatMap(({ build }) => build.writes);
    this.records = this.records.filter(({ topic, lastWritten }) => {
      const declared = writing.filter((each) => each.topic === topic).map(({ retentionMs = Infinity }) => retentionMs);
      return this.now - lastWritten < (declared.length > 0 ? Math.max(...declared) : this.retention.get(topic));
    });
  }
}

const harms = new WeakMap<Reader, Map<Design, string | undefined>>();

function remembered(reader: Reader, design: Design): string | undefined {
  const known = harms.get(reader) ?? new Map();
  if (!known.has(design)) harms.set(reader, known.set(design, harmTo(reader, design)));
  return known.get(design);
}
