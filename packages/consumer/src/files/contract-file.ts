import { resolve, sep } from 'node:path';
import { type Interaction, pactDocument, type Provenance, ReadsetError, stringifyJson } from '@readset/contract';
import { memoize } from '../memoize';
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

const partySlug = memoize(slug);

function inFolder(folder: string, change: () => void): void {
  try {
    change();
  } catch (cause) {
    const advice = 'Set `dir` to a folder that you can write to.';
    throw new ReadsetError('bad-input', `Can't write contracts to ${folder}: ${(cause as Error).message}. ${advice}`, {
      cause,
    });
  }
}

function earlierFiles(folder: string, site: TestSite): EarlierFiles {
  let earlier = run.earlier.get(folder + site.file);
  if (!earlier) run.earlier.set(folder + site.file, (earlier = new EarlierFiles(folder, site)));
  return earlier;
}

/** The file of one interaction. */
export class ContractFile {
  private readonly folder: string;
  private readonly testFile: string;
  private readonly test: string;
  /** The path that it has unless it is a repeat. */
  private readonly claim: string;
  private readonly repeat: number;
  private readonly path: string;

  /** `declaration` tells an interaction from the others that its test declares. */
  constructor(
    private readonly parties: Parties,
    site: TestSite,
    description: string,
    declaration: string,
  ) {
    const { consumer, producer, dir } = parties;
    const prefix = `${partySlug(consumer)}.${partySlug(producer)}.`;
    this.folder = dir === undefined ? `${site.project.root}${sep}contracts` : resolve(dir);
    this.test = testId(site.title);
    inFolder(this.folder, () => earlierFiles(this.folder, site).makeWayFor(prefix, this.test));

    this.testFile = site.project.shown(site.file);
    const stem = `${this.folder}${sep}${prefix}${slug(description)}.${testFileId(site.project, this.testFile)}-${this.test}`;
    const identity = shortHash(`${consumer}\n${producer}\n${description}\n${declaration}`, 10);
    this.claim = `${stem}-${identity}.json`;
    this.repeat = run.taken.get(this.claim) ?? 0;
    run.taken.set(this.claim, this.repeat + 1);
    this.path = this.repeat === 0 ? this.claim : `${stem}-${shortHash(identity + this.repeat, 10)}.json`;
  }

  write(interaction: Interaction, sources?: Record<string, string>): void {
    const { consumer, producer } = this.parties;
    const document = pactDocument({ consumer, producer, interactions: [interaction] });
    const provenance: Provenance | undefined = sources && { testFile: this.testFile, sources };
    Object.assign(document.metadata as object, { readset: provenance });
    const text = stringifyJson(document, 2);
    inFolder(this.folder, () => writeFile(this.path, `${text}\n`));
  }

  /** Lets a retry of the same test take this file over. */
  release(): void {
    if (this.test !== UNTITLED && run.taken.get(this.claim) === this.repeat + 1) run.taken.set(this.claim, this.repeat);
  }
}
