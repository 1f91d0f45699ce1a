import { ReadsetError } from '@readset/contract';
import type { RecorderOptions } from './recording/recorder';
import { refuseUnknown } from './refuse-unknown';

interface SharedOptions extends RecorderOptions {
  consumer: string;
  /** Where the contract is written: `contracts` in the consumer's project by default. */
  dir?: string;
  /** The mock server's port: a free one by default. */
  port?: number;
  /** The mock server's address: 127.0.0.1 by default. */
  host?: string;
  /** Whether the mock server answers CORS preflights, as it does by default. */
  cors?: boolean;
  /** Serves HTTPS, with a self-signed certificate or with this one. */
  tls?: boolean | { key: string | Buffer; cert: string | Buffer };
  /** Taken so that a `PactV3` suite moves over as it is. Contracts are always V4. */
  spec?: number;
  logLevel?: string;
}

/** `provider` is Pact's name for the producer. */
export type ContractOptions = SharedOptions & ({ producer: string } | { provider: string });

export type Settings = SharedOptions & { producer: string };

export const SpecificationVersion = {
  SPECIFICATION_VERSION_V2: 3,
  SPECIFICATION_VERSION_V3: 4,
  SPECIFICATION_VERSION_V4: 5,
} as const;

const OPTIONS =
  'consumer producer provider dir port host cors tls spec logLevel log logFile loggers sources track'.split(' ');

function listOf(given: string | string[]): string[] {
  return Array.isArray(given) ? given : [given];
}

export function settingsOf(options: ContractOptions): Settings {
  const given: Partial<Settings & { provider: string }> = options ?? {};
  refuseUnknown(given, OPTIONS, 'Contract');
  const { consumer, producer = given.provider, loggers = [], sources } = given;
  if (typeof consumer !== 'string' || typeof producer !== 'string' || !consumer.trim() || !producer.trim()) {
    throw new ReadsetError(
      'usage',
      "A Contract needs both names, as in new Contract({ consumer: 'billing', producer: 'checkout' }).",
    );
  }
  return Object.assign({}, given, {
    consumer,
    producer,
    loggers: listOf(loggers),
    sources: sources && listOf(sources),
  });
}
