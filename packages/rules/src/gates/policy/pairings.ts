import type { VersionSummary } from '../fleet';
import type { Party } from '../scene/party';
import type { Scene } from '../scene/scene';
import { newcomersTo, steadyWriters } from '../scene/supply';
import { writersFor } from '../scene/writers-for';
import { concerns, writes } from '../versions';
import type { Pairing } from './pairing';

/** A candidate, and what it is judged with. */
export interface Candidacy {
  candidate: VersionSummary;
  baselines: VersionSummary[];
  /** All that is deployed at once, the candidate included. */
  together: VersionSummary[];
}

export function pairingsAsConsumer({ candidate, baselines, together }: Candidacy, scene: Scene): Pairing[] {
  return candidate.contracts.flatMap((contract) =>
    writersFor(contract, scene, together).map((party) => ({
      side: 'consumer',
      consumer: candidate,
      contract,
      producer: party.version,
      party,
      baselines,
      otherWriters: otherWritersIn([scene], party.version, together),
    })),
  );
}

/** `scenes` says who else writes a topic, for a consumer that is in none of them. */
export function pairingsAsProducer(
  { candidate, baselines, together }: Candidacy,
  consumers: Party[],
  scenes: Scene[],
): Pairing[] {
  return consumers.flatMap((party) =>
    party.version.contracts
      .filter((contract) => [candidate, ...baselines].some((version) => concerns(contract, version)))
      .map((contract) => ({
        side: 'producer',
        consumer: party.version,
        contract,
        producer: candidate,
        party,
        baselines,
        otherWriters: otherWritersIn(party.scene ? [party.scene] : scenes, candidate, together),
      })),
  );
}

function otherWritersIn(
  scenes: Scene[],
  producer: VersionSummary,
  together: VersionSummary[],
): Pairing['otherWriters'] {
  return (topic) => ({
    steady: scenes.flatMap((scene) => steadyWriters(scene, topic, together)),
    expected: scenes
      .flatMap((scene) => newcomersTo(scene, together))
      .filter((each) => each.application !== producer.application && writes(each, topic)),
  });
}
