import type { VersionSummary } from '../fleet';
import type { Party } from '../scene/party';
import { statesNeeds } from '../versions';
import { observe } from './observe';
import { type Observation, type Ruling, ruleOn } from './ruling';

/** A known consumer that is published only in part, or went live without its contracts, may need anything. */
export function ruleOnUnstatedNeeds(consumers: Party[], known: string[]): Ruling[] {
  return consumers.flatMap((party) => {
    const gap = gapIn(party);
    const { application } = party.version;
    return gap && known.includes(application) ? ruleOn(gap, undefined, application) : [];
  });
}

function gapIn({ standing, version, scene }: Party): Observation | undefined {
  if (standing === 'departed') return undefined;
  if (isPartial(version)) return observe.shardsMissing(version);
  const replaced =
    !statesNeeds(version) && scene?.lastToStateNeeds.find(({ application }) => application === version.application);
  return replaced ? observe.contractsMissing(version, replaced) : undefined;
}

export function isPartial({ missingShards = [] }: VersionSummary): boolean {
  return missingShards.length > 0;
}
