import { contentHash, type Offer } from '@readset/contract';
import { type Mismatch, parseSchema, reusedNumbers, type Schema } from '@readset/schema';
import type { Evidence } from '../evidence';
import type { VersionSummary } from '../fleet';
import { observe } from './observe';
import { type Ruling, ruleOn } from './ruling';

interface Reuse {
  topic: string;
  mismatch: Mismatch;
}

/**
 * A number may keep the meaning that every `deployed` version gives it: either that has done its harm, or the other
 * meaning was a mistake on the main branch, which the candidate takes back.
 */
export async function ruleOnReusedNumbers(
  evidence: Evidence,
  candidate: VersionSummary,
  deployed: VersionSummary[],
  against?: VersionSummary,
): Promise<Ruling[]> {
  if (!candidate.offer?.topics.some(({ formats }) => formats.includes('protobuf'))) return [];
  const published = (await evidence.fleet.offerHistory(candidate.application)).map(({ offerHash }) => offerHash);
  const history =
    against?.offer && !published.includes(against.offer.hash) ? [...published, against.offer.hash] : published;
  const position = history.indexOf(candidate.offer.hash);
  const before = position < 0 ? history : history.slice(0, position);
  const reuses = await reusesBy(evidence, candidate, before);
  if (reuses.length === 0) return [];

  const earlier: Reuse[][] = [];
  for (const version of deployed) earlier.push(await reusesBy(evidence, version, before));
  const isOld = ({ topic, mismatch }: Reuse): boolean =>
    earlier.length > 0 &&
    earlier.every((each) => each.some((old) => old.topic === topic && old.mismatch.detail === mismatch.detail));
  return reuses
    .filter((reuse) => !isOld(reuse))
    .map(({ topic, mismatch }) => ruleOn(observe.numberReused(candidate, topic, mismatch)));
}

function reusesBy(evidence: Evidence, version: VersionSummary, before: string[]): Promise<Reuse[]> {
  return evidence.remember(['reuses', version.offer?.hash, contentHash(before)], async () => {
    const offer = await evidence.offerOf(version);
    const offers: Offer[] = [];
    for (const hash of before) offers.push(await evidence.offer(hash));
    return Object.keys(offer.topics).flatMap((topic) => {
      const schemas = protobufSchemas(offer, topic);
      const past = offers.map((each) => protobufSchemas(each, topic));
      return schemas.flatMap((schema) => {
        const lineage = past.flatMap((old) =>
          old.length === 1 && schemas.length === 1 ? old : old.filter(({ name }) => name === schema.name),
        );
        return reusedNumbers(lineage, schema).map((mismatch) => ({ topic, mismatch }));
      });
    });
  });
}

function protobufSchemas({ topics }: Offer, topic: string): Schema[] {
  const sources = Object.hasOwn(topics, topic) ? (topics[topic]?.schemas ?? []) : [];
  return sources.filter(({ format }) => format === 'protobuf').map((source) => parseSchema(source));
}
