import { RegistryClient } from '@readset/client';
import { ReadsetError } from '@readset/contract';
import { Option } from 'commander';
import type { BrokerFlags } from './broker-option';

export interface RegistryFlags extends BrokerFlags {
  registry?: string;
}

export function registryOption(): Option {
  const help = "a schema registry's URL (default: the broker); its token goes in READSET_REGISTRY_TOKEN";
  return new Option('--registry <url>', help).env('READSET_REGISTRY_URL');
}

/** The broker's token goes to the broker alone. */
export function connectRegistry({ registry, broker }: RegistryFlags): RegistryClient {
  const url = registry || broker;
  if (!url) {
    throw new ReadsetError(
      'usage',
      "This command needs a schema registry. Give its URL with --registry, or the broker's with --broker or READSET_BROKER_URL.",
    );
  }
  const { READSET_BROKER_TOKEN, READSET_REGISTRY_TOKEN } = process.env;
  return new RegistryClient({ url, token: url === broker ? READSET_BROKER_TOKEN : READSET_REGISTRY_TOKEN });
}
