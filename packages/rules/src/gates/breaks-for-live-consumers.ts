import type { Finding, SchemaSource } from '@readset/contract';
import { parseSchema } from '@readset/schema';
import { distinct } from './distinct';
import { Evidence } from './evidence';
import type { Fleet, VersionSummary } from './fleet';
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
  const offering = (producer: string, others: SchemaSource[] = []): VersionSummary =>
    evidence.admit({ producer, topics: { [topic]: { schemas: [source, ...others] } } });
  const { consumers, scenes } = await surveyConsumers(fleet, [offering('')], now.getTime());
  const readers = consumers.filter(({ standing }) => standing === 'live' || standing === 'claimed');
  const deployed = await deployedVersions(fleet, await fleet.producersOf([topic]), now.getTime());
  const writers = deployed.filter((version) => writes(version, topic));

  // A registration doesn't say who makes it: it is whoever writes this type, else the topic, else is expected to.
  const owners: VersionSummary[] = [];
  const others: VersionSummary[] = [];
  for (const writer of writers) {
    const schemas = (await evidence.offerOf(writer)).topics[topic]?.schemas ?? [];
    const siblings = schemas.filter((each) => parseSchema(each).name !== parseSchema(source).name);
    if (siblings.length < schemas.length) owners.push(offering(writer.application, siblings));
    else others.push(offering(writer.application, schemas.length > 1 ? siblings : []));
  }
  const contracts = readers.flatMap(({ version }) => version.contracts).filter(({ topics }) => topics.includes(topic));
  const expected = distinct(contracts.map(({ producer }) => producer)).map((producer) => offering(producer));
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
