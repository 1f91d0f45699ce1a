import type { Finding } from '@readset/contract';
import { distinct } from '../distinct';
import { Evidence } from '../evidence';
import type { ContractSummary, Fleet, VersionSummary } from '../fleet';
import { judgePairings } from '../policy/judge-pairings';
import { observe } from '../policy/observe';
import { pairingsAsConsumer } from '../policy/pairings';
import { answerFrom, type Ruling, ruleOn } from '../policy/ruling';
import { loadScene, type Scene, settledIn } from '../scene/scene';
import { awaitsProducer } from '../scene/writers-for';
import { concerns, writes } from '../versions';

export type LinkState = 'broken' | 'at-risk' | 'unknown' | 'sound';

/** One consumer's use of one channel. */
export interface Link {
  consumer: string;
  /** Whoever writes or serves the channel, or has left records in it; else the producer that the contract names. */
  producers: string[];
  /** `direct` is for messages that name no topic. */
  channel: { kind: 'topic'; topic: string } | { kind: 'http' | 'direct'; producer: string };
  state: LinkState;
  /** What would block the consumer, were it not there already. */
  findings: Finding[];
}

export interface LinksQuestion {
  environment: string;
  /** What is live there, as `residents` lists it. */
  versions: VersionSummary[];
  /** Only the links to and from this application. */
  around?: string;
}

type Draft = Omit<Link, 'state' | 'findings'> & { rulings: Ruling[] };

/** How the consumers in an environment stand with what they may meet there, by the policy of `canIDeploy`. */
export async function links(fleet: Fleet, question: LinksQuestion, now: Date): Promise<Link[]> {
  const consumers = consumersAsked(question);
  const scene = await loadScene(fleet, question.environment, consumers, now.getTime());
  const evidence = new Evidence(fleet);
  const merged = new Map<string, Draft>();
  for (const consumer of consumers) {
    for (const contract of consumer.contracts) {
      for (const draft of await draftsOf(evidence, scene, consumer, contract)) {
        const key = JSON.stringify([draft.consumer, draft.channel]);
        const { producers = [], rulings = [] } = merged.get(key) ?? {};
        merged.set(key, {
          ...draft,
          producers: distinct([...producers, ...draft.producers]),
          rulings: [...rulings, ...draft.rulings],
        });
      }
    }
  }
  return [...merged.values()].map(({ rulings, ...link }) => {
    const { findings } = answerFrom(rulings.filter(({ blocking }) => blocking));
    return { ...link, state: stateOf(findings), findings };
  });
}

function consumersAsked({ versions, around }: LinksQuestion): VersionSummary[] {
  const centre = versions.filter(({ application }) => application === around);
  const isAsked = (contract: ContractSummary): boolean =>
    contract.producer === around || centre.some((version) => concerns(contract, version));
  return versions
    .map((version) =>
      around === undefined || version.application === around
        ? version
        : { ...version, contracts: version.contracts.filter(isAsked) },
    )
    .filter(({ contracts }) => contracts.length > 0);
}

async function draftsOf(
  evidence: Evidence,
  scene: Scene,
  consumer: VersionSummary,
  contract: ContractSummary,
): Promise<Draft[]> {
  const { producer, topics, http, direct } = contract;
  const candidacy = { candidate: { ...consumer, contracts: [contract] }, baselines: [], together: [] };
  // A head or a claim has written nothing there yet.
  const pairings = pairingsAsConsumer(candidacy, scene).filter(
    ({ party }) => party.standing === 'live' || party.standing === 'retained',
  );
  const rulings = (await judgePairings(evidence, pairings)).flatMap((judged) => judged.rulings);

  const drafts = topics.map((topic): Draft => {
    const writers = pairings.map((pairing) => pairing.producer).filter((version) => writes(version, topic));
    const own = rulings.filter(({ channel }) => channel === topic || (channel === undefined && !direct));
    const isUnjudged = writers.length === 0 && settledIn(scene, producer).length === 0;
    return {
      consumer: consumer.application,
      producers: writers.length > 0 ? writers.map(({ application }) => application) : [producer],
      channel: { kind: 'topic', topic },
      rulings: isUnjudged ? [absence(scene, consumer, producer, false)] : own,
    };
  });
  if (!direct) return drafts;
  const isAbsent = awaitsProducer(contract, scene, []);
  const directly: Draft = {
    consumer: consumer.application,
    producers: [producer],
    channel: { kind: http ? 'http' : 'direct', producer },
    rulings: isAbsent
      ? [absence(scene, consumer, producer, http)]
      : rulings.filter(({ channel }) => channel === undefined || !topics.includes(channel)),
  };
  return [...drafts, directly];
}

/** A call to nobody fails. A channel that nobody writes harms no one, but nothing says that it is sound. */
function absence({ environment }: Scene, consumer: VersionSummary, producer: string, isCalled: boolean): Ruling {
  const observation = observe.producerNotLive(consumer, producer, environment);
  if (isCalled) return ruleOn(observation);
  const message = `${consumer.application} awaits messages from ${producer}, which is not in ${environment}.`;
  return ruleOn({ ...observation, severity: 'unknown', message });
}

/** The gravest finding comes first. */
function stateOf([gravest]: Finding[]): LinkState {
  if (!gravest) return 'sound';
  if (gravest.severity === 'break') return 'broken';
  return gravest.severity === 'risk' ? 'at-risk' : 'unknown';
}
