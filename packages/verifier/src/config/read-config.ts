import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Acceptance, type Offer, parseDuration, readTextFile, type SchemaSource } from '@readset/contract';
import { parseApi, readSchemaSource } from '@readset/schema';
import { ConfigNode } from './config-node';
import { readAcceptance } from './read-acceptance';
import { readTopic } from './read-topic';

/** A `readset.yaml`, with the files that it names read in. */
export interface Config {
  application?: string;
  /** Absent for an application that only consumes. */
  offer?: Offer;
  accept: Acceptance[];
  mainBranch?: string;
}

export interface ConfigPlace {
  /** What its paths are relative to. By default its own folder. */
  root?: string;
  shownAs?: string;
  /** A schema that is not under `root` is left out, and no mistake. */
  mayLackFiles?: boolean;
}

const KEYS = ['producer', 'consumer', 'topics', 'openapi', 'grace', 'accept', 'mainBranch'] as const;

function readOpenApi(path: string, root: string): SchemaSource {
  const source = readSchemaSource(path, { root, format: 'openapi' });
  parseApi(source);
  return source;
}

export function readConfig(path: string, place: ConfigPlace = {}): Config {
  const { root = dirname(path), shownAs = path, mayLackFiles } = place;
  const isWanted = (file: string): boolean => !mayLackFiles || existsSync(resolve(root, file));
  const file = ConfigNode.parse(readTextFile(path, shownAs), shownAs);
  if (file.isAbsent) throw file.refusal('it is empty. Begin it with "producer: NAME" or "consumer: NAME".');
  const { producer, consumer, topics, openapi, grace, accept, mainBranch } = file.members(KEYS);

  const [producerName, consumerName] = [producer.text(), consumer.text()];
  if (producerName && consumerName && producerName !== consumerName) {
    throw consumer.refusal(`the file describes one application, but names both ${producerName} and ${consumerName}.`);
  }
  const config: Config = {
    application: producerName ?? consumerName,
    accept: accept.items().map(readAcceptance),
    mainBranch: mainBranch.text(),
  };
  if (!producerName) {
    const offered = [topics, openapi, grace].find((node) => !node.isAbsent);
    if (offered) throw offered.refusal('only a producer has this key. Add "producer: NAME".');
    return config;
  }

  const [apiPath, gracePeriod] = [openapi.path(), grace.text()];
  const offer: Offer = {
    producer: producerName,
    topics: Object.fromEntries(topics.entries().map(([name, topic]) => [name, readTopic(topic, root, isWanted)])),
    ...(apiPath && isWanted(apiPath) && { openapi: openapi.blame(() => readOpenApi(apiPath, root)) }),
    ...(gracePeriod && { graceMs: grace.blame(() => parseDuration(gracePeriod)) }),
  };
  return { ...config, offer };
}
