import type { VersionSummary } from '../fleet';
import type { Party } from '../scene/party';
import { observe } from './observe';
import { type Ruling, ruleOn } from './ruling';

/** A known consumer that is published only in part may need anything. */
export function ruleOnShards(consumers: Party[], known: string[]): Ruling[] {
  return consumers
    .filter(
      ({ standing, version }) => standing !== 'departed' && isPartial(version) && known.includes(version.application),
    )
    .map(({ version }) => ruleOn(observe.shardsMissing(version), undefined, version.application));
}

export function isPartial({ missingShards = [] }: VersionSummary): boolean {
  return missingShards.length > 0;
}
