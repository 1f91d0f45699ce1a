import { distinct } from '../distinct';
import type { EndedStay, Fleet, Stay, VersionSummary } from '../fleet';
import { concerns, statesNeeds, topicsWrittenBy } from '../versions';
import { longestGrace } from './grace';
import { lastToStateNeeds } from './last-to-state-needs';
import { longestRetention } from './retention';
import { withUndescribedWriters } from './with-undescribed-writers';

/** One environment at one moment, as far as it concerns some versions. The rules read this and never the fleet. */
export interface Scene {
  environment: string;
  now: number;
  /** Those whose writers it has. */
  topics: Set<string>;
  /** Newest first. */
  live: Stay[];
  /** Producer versions that have left, and whose records may remain. The last to leave comes first. */
  formerProducers: EndedStay[];
  /** Consumer versions that left so lately that a grace period may still run. */
  formerConsumers: EndedStay[];
  /** For a consumer whose live version says nothing of its needs, its last that did, if that needed the subjects. */
  lastToStateNeeds: VersionSummary[];
  /** The main-branch heads of the producers that are not settled here. */
  heads: VersionSummary[];
  firstArrivals: Map<string, number>;
  lastPurges: Map<string, number>;
  /** Whoever has ever consumed from the subjects, in any environment or none. */
  knownConsumers: string[];
}

/** `visitors` are consumers that will be judged against the scene, though they may not be in it. */
export async function loadScene(
  fleet: Fleet,
  environment: string,
  subjects: VersionSummary[],
  now: number,
  visitors: VersionSummary[] = [],
): Promise<Scene> {
  const scene = await loadWithTopics(fleet, environment, subjects, now, []);
  // A contract may name a subject for a topic that it has handed over, or never wrote. Others may write it.
  const names = new Set(subjects.map(({ application }) => application));
  const missed = [...visitors, ...[...scene.live, ...scene.formerConsumers].map(({ version }) => version)]
    .flatMap(({ contracts }) => contracts.filter(({ producer }) => names.has(producer)))
    .flatMap(({ topics }) => topics.filter((topic) => !scene.topics.has(topic)));
  return missed.length === 0 ? scene : loadWithTopics(fleet, environment, subjects, now, missed);
}

async function loadWithTopics(
  fleet: Fleet,
  environment: string,
  subjects: VersionSummary[],
  now: number,
  moreTopics: string[],
): Promise<Scene> {
  const within = (applications: string[]): { environment: string; applications: string[] } => ({
    environment,
    applications,
  });
  const names = distinct(subjects.map(({ application }) => application));
  const own = await fleet.live(within(names), now);

  const contracts = subjects.flatMap((subject) => subject.contracts);
  const read = distinct(contracts.flatMap(({ topics }) => topics));
  const written = distinct([...subjects, ...own.map(({ version }) => version)].flatMap(topicsWrittenBy));
  const knownConsumers = await fleet.consumersOf(names, written);
  const topics = distinct([...read, ...written, ...moreTopics]);
  const writers = await fleet.producersOf(topics);
  const producers = distinct([...writers, ...contracts.map(({ producer }) => producer)]);

  const others = distinct([...knownConsumers, ...producers]).filter((name) => !names.includes(name));
  const live = [...own, ...(await fleet.live(within(others), now))].sort((a, b) => b.since - a.since);
  const expiry =
    now - longestRetention(settledIn({ live }), [...subjects, ...live.map(({ version }) => version)], topics);
  const formerProducers = (await fleet.formerOffers(within(writers), now, expiry)).sort((a, b) => b.until - a.until);
  const horizon =
    now - longestGrace([...subjects, ...[...live, ...formerProducers].map(({ version }) => version)], written);
  const settled = new Set(settledIn({ live }).map(({ application }) => application));
  const silent = settledIn({ live })
    .filter((version) => !statesNeeds(version) && knownConsumers.includes(version.application))
    .map(({ application }) => application);
  const needsSubjects = (version: VersionSummary): boolean =>
    version.contracts.some((contract) => subjects.some((subject) => concerns(contract, subject)));
  const scene = {
    environment,
    now,
    topics: new Set(topics),
    live,
    formerProducers,
    formerConsumers: await fleet.endedSince(within(knownConsumers), horizon, now),
    lastToStateNeeds: (await lastToStateNeeds(fleet, within(silent), now)).filter(needsSubjects),
    heads: await fleet.mainHeads(producers.filter((name) => !settled.has(name))),
    firstArrivals: await fleet.firstArrivals(environment, writers),
    lastPurges: await fleet.lastPurges(environment, read),
    knownConsumers,
  };
  return withUndescribedWriters(fleet, scene, read);
}

/** What is deployed or released, newest first. A claim adds obligations, but nobody can rely on it. */
export function settledIn({ live }: Pick<Scene, 'live'>, application?: string): VersionSummary[] {
  return live
    .filter(
      ({ kind, version }) => kind !== 'claim' && (application === undefined || version.application === application),
    )
    .map(({ version }) => version);
}
