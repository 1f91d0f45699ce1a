import { BrokerClient } from '@readset/client';
import { ReadsetError } from '@readset/contract';
import type { BrokerFlags } from './broker-option';

export function connect({ broker }: BrokerFlags): BrokerClient {
  if (!broker) {
    throw new ReadsetError(
      'usage',
      'This command needs a broker. Give its URL with --broker or READSET_BROKER_URL; "readset broker" starts one.',
    );
  }
  return new BrokerClient({ url: broker, token: process.env.READSET_BROKER_TOKEN });
}
