import { Option } from 'commander';

export interface BrokerFlags {
  broker?: string;
}

export function brokerOption(): Option {
  return new Option('--broker <url>', "the broker's URL; its token goes in READSET_BROKER_TOKEN").env(
    'READSET_BROKER_URL',
  );
}
