import { createReadStream } from 'node:fs';
import { type ConsumerContract, unreadableFile } from '@readset/contract';
import type { CanaryAnswer } from './canary-answer';
import type { RunSettings } from './canary-run';
import { ByteReader } from './input/byte-reader';
import { topicConsumers } from './topic-consumers';

export interface CanaryOptions extends RunSettings {
  /** `-` is standard input. */
  files: string[];
  contracts: ConsumerContract[];
  /** By default the contracts' only one. */
  topic?: string;
}

/** Decodes real records as the contracts' consumers would, and counts what goes wrong. */
export async function runCanary({ files, contracts, topic, ...settings }: CanaryOptions): Promise<CanaryAnswer> {
  const { CanaryRun } = require('./canary-run') as typeof import('./canary-run');
  const run = new CanaryRun(topicConsumers(contracts, topic), settings);
  for (const file of new Set(files)) {
    await run.read(file === '-' ? new ByteReader('stdin', process.stdin) : new ByteReader(file, chunksOf(file)));
  }
  return run.answer();
}

async function* chunksOf(file: string): AsyncIterable<Buffer> {
  try {
    yield* createReadStream(file);
  } catch (cause) {
    throw unreadableFile(file, cause);
  }
}
