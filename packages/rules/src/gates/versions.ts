import type { ApplicationVersion } from '@readset/contract';
import { distinctBy } from './distinct';
import type { ContractSummary, OfferSummary, VersionSummary } from './fleet';

/** The version of what has none: a working tree, or a folder of contracts. */
export const UNVERSIONED = '';

export function nameOf({ application, version }: ApplicationVersion): string {
  return version === UNVERSIONED ? application : `${application}@${version}`;
}

export function isSameVersion(a: ApplicationVersion, b: ApplicationVersion): boolean {
  return a.application === b.application && a.version === b.version;
}

export function distinctVersions<T extends ApplicationVersion>(versions: T[]): T[] {
  return distinctBy(versions, ({ application, version }) => [application, version]);
}

/** Whether it has said what it consumes, if only that it is nothing. */
export function statesNeeds({ contracts, noContracts, missingShards = [] }: VersionSummary): boolean {
  return contracts.length > 0 || noContracts === true || missingShards.length > 0;
}

export function topicsWrittenBy({ offer }: VersionSummary): string[] {
  return offer?.topics.map(({ name }) => name) ?? [];
}

export function writes({ offer }: VersionSummary, topic: string): boolean {
  return offer?.topics.some(({ name }) => name === topic) ?? false;
}

export function describes(offer: OfferSummary | undefined, topic: string): boolean {
  return offer?.topics.some(({ name, formats }) => name === topic && formats.length > 0) ?? false;
}

/** A topic's name is global, so a contract concerns whoever writes its topics, besides the producer that it names. */
export function concerns(contract: ContractSummary, producer: VersionSummary): boolean {
  return contract.producer === producer.application || contract.topics.some((topic) => writes(producer, topic));
}
