import { contentHash } from '@readset/contract';
import { distinct } from '../distinct';
import { Evidence } from '../evidence';
import type { Fleet, Stay, VersionSummary } from '../fleet';
import { retainedSince, retentionOf } from '../scene/retention';
import { loadScene } from '../scene/scene';
import { topicsWrittenBy, writes } from '../versions';

/** Past this, only the last stay of each offer is read, so a long history costs nothing. */
const DETAILED_MS = 30 * 86_400_000;

export interface Timeline {
  topic: string;
  /** Infinity is forever. Absent when nobody has written the topic in the environment. */
  retentionMs?: number;
  /** Oldest first. */
  schemas: RetainedSchema[];
}

/** One producer's writing of one schema, whose records a consumer may still meet. */
export interface RetainedSchema {
  producer: string;
  /** Those that wrote it lately, oldest first. */
  versions: string[];
  since: number;
  /** Absent while it is still written. */
  until?: number;
  /** Its fields' types by path, to tell it from the one before. */
  fields: Map<string, string>;
}

/** For each topic that the version writes or reads, the schemas that the environment still holds records of. */
export async function timelines(
  fleet: Fleet,
  version: VersionSummary,
  environment: string,
  now: Date,
): Promise<Timeline[]> {
  const topics = distinct([...topicsWrittenBy(version), ...version.contracts.flatMap((each) => each.topics)]);
  const scene = {
    ...(await loadScene(fleet, environment, [version], now.getTime())),
    lastPurges: await fleet.lastPurges(environment, topics),
  };
  const writers = { environment, applications: await fleet.producersOf(topics) };
  const recent = await fleet.staysDuring(writers, scene.now - DETAILED_MS, scene.now);
  const stays = [...recent, ...scene.formerProducers].sort((a, b) => a.since - b.since);
  const evidence = new Evidence(fleet);
  const found: Timeline[] = [];
  for (const topic of topics) {
    const horizon = retainedSince(scene, topic);
    const retained = stays.filter((stay) => writes(stay.version, topic) && (stay.until ?? Infinity) > horizon);
    found.push({ topic, retentionMs: retentionOf(scene, topic), schemas: await bySchema(evidence, topic, retained) });
  }
  return found;
}

async function bySchema(evidence: Evidence, topic: string, stays: Stay[]): Promise<RetainedSchema[]> {
  const schemas = new Map<string, RetainedSchema>();
  for (const { version, since, until } of stays) {
    const { hash, fields } = await schemaOf(evidence, version, topic);
    const key = `${hash} ${version.application}`;
    const known = schemas.get(key) ?? { producer: version.application, versions: [], since, until, fields };
    if (!known.versions.includes(version.version)) known.versions.push(version.version);
    known.until = known.until === undefined || until === undefined ? undefined : Math.max(known.until, until);
    schemas.set(key, known);
  }
  return [...schemas.values()];
}

/** Offers differ in much besides one topic's schema. */
function schemaOf(
  evidence: Evidence,
  version: VersionSummary,
  topic: string,
): Promise<{ hash: string; fields: RetainedSchema['fields'] }> {
  return evidence.remember(['topic-schema', version.offer?.hash, topic], async () => {
    const fields = (await evidence.fields(version)).filter(({ channel }) => channel === topic);
    return {
      hash: contentHash((await evidence.offerOf(version)).topics[topic]?.schemas ?? []),
      fields: new Map(fields.map(({ type, path, label }) => [type ? `${type}.${path}` : path, label])),
    };
  });
}
