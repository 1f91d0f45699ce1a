import { type ConsumerContract, ReadsetError } from '@readset/contract';
import { loadContract } from '../../storage/content';
import type { Integration } from '../../storage/pact/find-pacts';
import type { Session } from '../../storage/session';

export interface PactContent extends Integration {
  hash: string;
}

export const PACT_CONTENT_PATH = '/pacts/provider/:provider/consumer/:consumer/pact-version/:hash';

export async function requirePact(
  session: Session,
  { consumer, provider, hash }: PactContent,
): Promise<ConsumerContract> {
  const contract = await loadContract(session, hash);
  if (contract.consumer === consumer && contract.producer === provider) return contract;
  throw new ReadsetError('unknown-name', `The pact ${hash} is not between ${consumer} and ${provider}.`);
}
