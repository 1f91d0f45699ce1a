import {
  type Acceptance,
  configIn,
  type ConsumerContract,
  DEFAULT_CONFIG,
  type Offer,
  ReadsetError,
} from '@readset/contract';
import { readBaseline } from '../config/read-baseline';
import { readConfig } from '../config/read-config';
import type { VerifyOptions } from './verify-options';

export interface OwnConfig {
  offer: Offer;
  accept: Acceptance[];
  against?: Offer;
}

/** A producer that is only replayed needs no `readset.yaml`, if its name is given or its contracts agree on it. */
export function ownConfig({ config, producer, against }: VerifyOptions, contracts: ConsumerContract[] = []): OwnConfig {
  const found = config ?? configIn('.');
  const path = found ?? DEFAULT_CONFIG;
  if (found === undefined && against === undefined) {
    const [name, ...others] = producer ? [producer] : new Set(contracts.map((contract) => contract.producer));
    if (name !== undefined && others.length === 0) return { offer: { producer: name, topics: {} }, accept: [] };
    throw new ReadsetError(
      'usage',
      `There is no ${path} in ${process.cwd()} to say which producer this is.\n` +
        'Write one that begins "producer: NAME", or name one with --config. A consumer needs only "readset publish".',
    );
  }
  const { offer, accept } = readConfig(path);
  if (!offer) throw new ReadsetError('usage', `${path} describes no producer. Add "producer: NAME" to it.`);
  if (producer !== undefined && producer !== offer.producer) {
    throw new ReadsetError('usage', `${path} describes ${offer.producer}, not ${producer}.`);
  }
  return { offer, accept, against: against === undefined ? undefined : readBaseline(against, path, offer) };
}
