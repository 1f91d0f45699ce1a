import {
  formatPath,
  parsePath,
  type PathStep,
  ReadsetError,
  RECORDING_FORMAT,
  type Recording,
} from '@readset/contract';
import type { Type } from '@readset/schema';
import type { TestSite } from '../source/test-site';
import { searchSource } from '../source/search/search-source';
import { ReadLog } from '../tracking/read-log';
import { tracked } from '../tracking/tracked';
import { watcherOf } from '../tracking/watcher';
import { choicesOf } from './choices-of';
import { cutDown } from './cut-down';
import { FieldNode } from './field-node';
import { learnExample } from './learn-example';
import { markMaps } from './mark-maps';
import { recordedFields } from './recorded-fields';
import { whenPresent } from './when-present';
import { unreadPaths } from './unread-paths';

export interface RecorderOptions {
  /** Other loggers than console, pino, winston and Nest's: names of packages or functions, or paths in the project. */
  loggers?: string[];
  /** The files, folders or globs to search for reads that no test ran, in place of those that Readset would choose. */
  sources?: string[];
  /** With `false` the code gets plain data, and every field is maybe read. */
  track?: boolean;
}

export interface Payload {
  template: unknown;
  ignores: string[];
  /** The test is handed the payload, as a message's is, and does not get it back from the consumer's code. */
  handed: boolean;
  /** It has alternatives. */
  varies: boolean;
  /** The test shows a tombstone or a failure, in place of what the code mostly gets. */
  isExceptional: boolean;
  /** The path of the request that it answers. */
  path?: string;
  /** The examples as the consumer's decoder would complete them. */
  completed?: unknown[];
  /** The only names that the decoder can yield. */
  names?: Set<string>;
  camelCases?: boolean;
  /** The consumer's own schema, and the version of each of its files. */
  schema?: { root: Type; hashes: Record<string, string> };
}

/** A recording, and the example cut down to it. */
export interface Outcome {
  recording: Recording;
  template: unknown;
  /** The version of each file that read the payload, or that the test imports. */
  hashes?: Record<string, string>;
}

/** Records what the code does with one interaction's payload, over all the runs of its test. */
export class Recorder {
  readonly log: ReadLog;
  readonly ignored: PathStep[][];

  constructor(
    private readonly payload: Payload,
    readonly site: TestSite,
    private readonly options: RecorderOptions,
  ) {
    const root = new FieldNode('', payload.camelCases);
    for (const value of payload.completed ?? []) learnExample(root, value, 'filled');
    learnExample(root, payload.template);
    if (payload.schema) markMaps(root, payload.schema.root);
    this.ignored = payload.ignores.map((path) => {
      const node = parsePath(path).reduce((parent, step) => parent.child(step), root);
      if (node === root) throw new ReadsetError('usage', '.ignores() takes the paths of fields, such as items[].sku.');
      node.ignored = true;
      return parsePath(node.path);
    });
    this.log = new ReadLog(root, site.project, options.loggers ?? [], site.location);
  }

  get tracks(): boolean {
    return this.options.track !== false;
  }

  /** The value that the code gets in place of `value`. */
  track<T>(value: T): T {
    if (this.tracks) return tracked(value, this.log);
    this.untracked();
    return value;
  }

  /** The test's callback returned this. */
  returned(value: unknown): void {
    if (watcherOf(value)?.log === this.log) this.log.returned = true;
  }

  /** The code may have got the payload by a way that can't be watched. */
  untracked(): void {
    this.log.root.suspect('untracked', this.site.location);
  }

  /** The error to fail the test with, if the code read what it was said to ignore. */
  brokenPromise(): ReadsetError | undefined {
    const read = this.log.ignoredRead;
    if (!read) return undefined;
    return new ReadsetError(
      'mismatch',
      `${read.location} reads ${read.path}, which the test says it ignores. Take it out of .ignores(), or stop reading it.`,
    );
  }

  unfinished(): Outcome {
    const testFile = this.site.project.shown(this.site.file);
    return {
      recording: { format: RECORDING_FORMAT, testFile, failed: true, fields: [] },
      template: this.payload.template,
    };
  }

  result(failed: boolean): Outcome {
    const { root } = this.log;
    this.log.settle();
    const { sources, loggers } = this.options;
    const { handed, path, names, camelCases, isExceptional } = this.payload;
    const search = { handed, path, names, sources, loggers };
    const mentions = root.inExample && !root.whole ? searchSource(root, this.log, this.site, search) : undefined;
    const recording: Recording = {
      format: RECORDING_FORMAT,
      testFile: this.site.project.shown(this.site.file),
      ...(failed && { failed }),
      fields: recordedFields(root),
      ...(mentions && { mentions }),
      ...(this.ignored.length > 0 && { ignores: this.ignored.map(formatPath).sort() }),
    };
    if (isExceptional) {
      const unseen = new FieldNode('', camelCases);
      const named = searchSource(unseen, this.log, this.site, search);
      recording.unseen = { fields: recordedFields(unseen), mentions: named };
    }
    const unread = path === undefined ? [] : unreadPaths(root, recording.fields);
    if (unread.length > 0) recording.unread = unread;
    const choices = this.payload.varies ? choicesOf(this.payload.template, root) : [];
    if (choices.length > 0) recording.choices = choices;
    if (recording.fields.some(({ optional }) => optional))
      recording.whenPresent = whenPresent(this.payload.template, root);
    return { recording, hashes: this.hashes(), template: cutDown(this.payload.template, root) };
  }

  private hashes(): Outcome['hashes'] {
    const { project, file } = this.site;
    const files = project.owns(file) ? [...this.log.files, ...project.visibleFrom(file)] : [];
    return Object.assign(project.hashesOf(files.filter((other) => other !== file)), this.payload.schema?.hashes);
  }
}
