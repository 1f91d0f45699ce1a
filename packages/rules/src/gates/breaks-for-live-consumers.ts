import type { Finding, SchemaSource } from '@readset/contract';
import { eventTypesIn, parseSchema } from '@readset/schema';
import { distinct } from './distinct';
import { Evidence } from './evidence';
import type { ContractSummary, Fleet, VersionSummary } from './fleet';
import { judgePairings } from './policy/judge-pairings';
import { pairingsAsProducer } from './policy/pairings';
import { answerFrom } from './policy/ruling';
import { deployedVersions, surveyConsumers } from './scene/survey';
import { writes } from './versions';

/** How a schema that is about to be registered for a topic would break those who read it now, in any environment. */
export async function breaksForLiveConsumers(
  fleet: Fleet,
  topic: string,
  source: SchemaSource,
  now: Date,
): Promise<Finding[]> {
  const evidence = new Evidence(fleet);
  const offering = (producer: string, schemas: SchemaSource[]): VersionSummary =>
    evidence.admit({ producer, topics: { [topic]: { schemas } } });
  const { consumers, scenes } = await surveyConsumers(fleet, [offering('', [source])], now.getTime());
  const readers = consumers.filter(({ standing }) => standing === 'live' || standing === 'claimed');
  const deployed = await deployedVersions(fleet, await fleet.producersOf([topic]), now.getTime());
  const writers = deployed.filter((version) => writes(version, topic));
  const contracts = readers.flatMap(({ version }) => version.contracts).filter(({ topics }) => topics.includes(topic));
  const types = eventTypesIn(source, await namesOn(topic, evidence, writers, contracts));
  const names = types.map((each) => parseSchema(each).name);

  // A registration doesn't say who makes it: it is whoever writes this type, else the topic, else is expected to.
  const owners: VersionSummary[] = [];
  const others: VersionSummary[] = [];
  for (const writer of writers) {
    const schemas = (await evidence.offerOf(writer)).topics[topic]?.schemas ?? [];
    const siblings = schemas.filter((each) => !names.includes(parseSchema(each).name));
    if (siblings.length < schemas.length) owners.push(offering(writer.application, [...types, ...siblings]));
    else others.push(offering(writer.application, schemas.length > 1 ? [...types, ...siblings] : types));
  }
  const expected = distinct(contracts.map(({ producer }) => producer)).map((producer) => offering(producer, types));
  const candidates = [owners, others, expected].find((list) => list.length > 0) ?? [];

  const pairings = candidates.flatMap((candidate) => {
    const baselines = writers.filter(({ application }) => application === candidate.application);
    return pairingsAsProducer({ candidate, baselines, together: [candidate] }, readers, scenes);
  });
  const judged = await judgePairings(
    evidence,
    pairings.filter(({ contract }) => contracts.includes(contract)),
  );
  const rulings = judged.flatMap((each) => each.rulings);
  return answerFrom(rulings.filter(({ severity, channel }) => severity === 'break' && channel === topic)).findings;
}

/** The names of the event types that the topic is known to carry. */
async function namesOn(
  topic: string,
  evidence: Evidence,
  writers: VersionSummary[],
  contracts: ContractSummary[],
): Promise<Set<string>> {
  const sources: SchemaSource[] = [];
  for (const writer of writers) sources.push(...((await evidence.offerOf(writer)).topics[topic]?.schemas ?? []));
  for (const summary of contracts) {
    const { interactions } = await evidence.contract(summary);
    const onTopic = interactions.filter((each) => each.kind === 'message' && each.topic === topic);
    sources.push(...onTopic.flatMap(({ recording }) => recording?.reader?.schema ?? []));
  }
  return new Set(sources.flatMap((each) => parseSchema(each).name ?? []));
}
