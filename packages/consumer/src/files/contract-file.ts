import { join, resolve } from 'node:path';
import { type Interaction, pactDocument, ReadsetError, stringifyJson } from '@readset/contract';
import { shortHash } from '../short-hash';
import type { TestSite } from '../source/test-site';
import { EarlierFiles } from './earlier-files';
import { slug, testFileId, testId, UNTITLED } from './file-name';
import { writeFile } from './write-file';

export interface Parties {
  consumer: string;
  producer: string;
  dir?: string;
}

/** The file of one interaction. */
export interface ContractFile {
  write(interaction: Interaction): void;
  /** Lets a retry of the same test take this file over. */
  release(): void;
}

interface Run {
  earlier: Map<string, EarlierFiles>;
  /** The interactions that have a file. One that is declared again gets the next. */
  taken: Map<string, number>;
}

/** Kept on the global object, since `jest.resetModules()` must not make this run's files look like an earlier one's. */
const run = ((globalThis as Record<symbol, Run | undefined>)[Symbol.for('readset.run')] ??= {
  earlier: new Map<string, EarlierFiles>(),
  taken: new Map<string, number>(),
});

/** `declaration` tells an interaction from the others that its test declares. */
export function contractFile(
  { consumer, producer, dir }: Parties,
  site: TestSite,
  description: string,
  declaration: string,
): ContractFile {
  const folder = dir === undefined ? join(site.project.root, 'contracts') : resolve(dir);
  const explained = (cause: unknown): ReadsetError =>
    new ReadsetError(
      'bad-input',
      `Can't write contracts to ${folder}: ${(cause as Error).message}. Set \`dir\` to a folder that you can write to.`,
      { cause },
    );
  const prefix = `${slug(consumer)}.${slug(producer)}.`;
  const test = testId(site.title);
  try {
    const earlier = run.earlier.get(folder + site.file) ?? new EarlierFiles(folder, site);
    run.earlier.set(folder + site.file, earlier);
    earlier.makeWayFor(prefix, test);
  } catch (cause) {
    throw explained(cause);
  }

  const stem = join(
    folder,
    `${prefix}${slug(description)}.${testFileId(site.project, site.project.shown(site.file))}-${test}`,
  );
  const identity = shortHash(`${consumer}\n${producer}\n${description}\n${declaration}`, 10);
  const repeat = run.taken.get(stem + identity) ?? 0;
  run.taken.set(stem + identity, repeat + 1);
  const path = `${stem}-${repeat === 0 ? identity : shortHash(identity + repeat, 10)}.json`;
  return {
    release() {
      if (test !== UNTITLED && run.taken.get(stem + identity) === repeat + 1) run.taken.set(stem + identity, repeat);
    },
    write(interaction) {
      const text = stringifyJson(pactDocument({ consumer, producer, interactions: [interaction] }), 2);
      try {
        writeFile(path, `${text}\n`);
      } catch (cause) {
        throw explained(cause);
      }
    },
  };
}
