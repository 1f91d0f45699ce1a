import type { Finding, SchemaSource } from '@readset/contract';
import { parseSchema } from '@readset/schema';
import { Evidence } from './evidence';
import type { Fleet } from './fleet';
import { judgePairings } from './policy/judge-pairings';
import { pairingsAsProducer } from './policy/pairings';
import { answerFrom } from './policy/ruling';
import { settledIn } from './scene/scene';
import { surveyConsumers } from './scene/survey';
import { distinctVersions, writes } from './versions';

const UNKNOWN_PRODUCER = 'the new schema';

/** How a schema that is about to be registered for a topic would break those who read it now, in any environment. */
export async function breaksForLiveConsumers(
  fleet: Fleet,
  topic: string,
  source: SchemaSource,
  now: Date,
): Promise<Finding[]> {
  const evidence = new Evidence(fleet);
  const live = await fleet.live({ applications: await fleet.producersOf([topic]) }, now.getTime());
  const writers = distinctVersions(settledIn({ live })).filter((version) => writes(version, topic));
  const current = writers[0] ? ((await evidence.offerOf(writers[0])).topics[topic]?.schemas ?? []) : [];
  // Where the topic has several event types, a registration replaces one of them and leaves the rest.
  const others =
    current.length > 1 ? current.filter((each) => parseSchema(each).name !== parseSchema(source).name) : [];
  const producer = writers[0]?.application ?? UNKNOWN_PRODUCER;
  const candidate = evidence.admit({ producer, topics: { [topic]: { schemas: [source, ...others] } } });

  const { consumers, scenes } = await surveyConsumers(fleet, [candidate], now.getTime());
  const readers = consumers.filter(({ standing }) => standing === 'live' || standing === 'claimed');
  const pairings = pairingsAsProducer({ candidate, baselines: writers, together: [candidate] }, readers, scenes);
  const judged = await judgePairings(
    evidence,
    pairings.filter(({ contract }) => contract.topics.includes(topic)),
  );
  const breaks = judged
    .flatMap(({ rulings }) => rulings)
    .filter(({ severity, channel }) => severity === 'break' && channel === topic);
  return answerFrom(breaks).findings;
}
