import type { OfferedField, Uncovered, Usage } from '../../findings/comparison';
import { distinctBy } from '../distinct';
import { Evidence } from '../evidence';
import type { ContractSummary, Fleet, VersionSummary } from '../fleet';
import { requireApplications } from '../known-names';
import type { Party } from '../scene/party';
import { deployedVersions, type Survey, surveyConsumers } from '../scene/survey';
import { concerns, UNVERSIONED } from '../versions';

/** How one consumer version's contract uses one of the producer's versions. */
export interface Reading {
  party: Party;
  contract: ContractSummary;
  producer: VersionSummary;
  usage: Usage;
  uncovered: Uncovered[];
}

/** All that a producer offers, and all that its consumers use of it. */
export interface Footprint extends Survey {
  evidence: Evidence;
  /** The version that a drop would start from, whose settings count. */
  current: VersionSummary;
  /** Those of the current version first, then those of any other that is deployed. */
  fields: { producer: VersionSummary; field: OfferedField }[];
  channels: string[];
  readings: Reading[];
  /** The readings that use a field, by its id. */
  readingsByField: Map<string, Reading[]>;
  /** Those that use what no schema lists. */
  unlistedReadings: Reading[];
}

export async function loadFootprint(fleet: Fleet, application: string, now: number): Promise<Footprint> {
  const evidence = new Evidence(fleet);
  const [current, ...others] = await versionsInUse(fleet, application, now);
  const versions = [current, ...others];
  const survey = await surveyConsumers(fleet, versions, now);
  const fields: Footprint['fields'] = [];
  const channels: string[] = [];
  const readings: Reading[] = [];
  for (const producer of versions) {
    channels.push(...(await evidence.channels(producer)));
    for (const field of await evidence.fields(producer)) fields.push({ producer, field });
    for (const party of survey.consumers) {
      for (const contract of party.version.contracts.filter((each) => concerns(each, producer))) {
        const uncovered = await evidence.uncovered(contract, producer);
        readings.push({ party, contract, producer, usage: await evidence.usage(contract, producer), uncovered });
      }
    }
  }
  const unlistedReadings = readings.filter(({ usage }) => usage.unlisted.length + usage.unlistedMentions.length > 0);
  return {
    ...survey,
    evidence,
    current,
    channels,
    fields,
    readings,
    readingsByField: byField(readings),
    unlistedReadings,
  };
}

function byField(readings: Reading[]): Map<string, Reading[]> {
  const index = new Map<string, Reading[]>();
  for (const reading of readings) {
    for (const id of reading.usage.fields.keys()) if (!index.get(id)?.push(reading)) index.set(id, [reading]);
  }
  return index;
}

/** The head of the main branch and what is deployed; failing those the latest version, or one that offers nothing. */
async function versionsInUse(
  fleet: Fleet,
  application: string,
  now: number,
): Promise<[VersionSummary, ...VersionSummary[]]> {
  const inUse = [...(await fleet.mainHeads([application])), ...(await deployedVersions(fleet, [application], now))];
  const [current, ...others] = distinctBy(
    inUse.filter(({ offer }) => offer),
    ({ offer }) => [offer?.hash],
  );
  if (current) return [current, ...others];
  await requireApplications(fleet, [application]);
  const [version = UNVERSIONED] = await fleet.recentVersions(application);
  const [latest] = await fleet.versions([{ application, version }]);
  return [latest ?? { application, version, contracts: [] }];
}
