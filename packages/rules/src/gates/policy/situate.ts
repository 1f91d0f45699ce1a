import { formatTime } from '@readset/contract';
import { graceOf } from '../scene/grace';
import type { Party } from '../scene/party';
import { asConsumer, asProducer, isoTime } from './observe';
import type { Pairing, Weighed } from './pairing';
import type { Observation } from './ruling';
import { whereabouts } from './whereabouts';

/** Says whose problem it is and for how long, or drops it where the party's standing makes it nobody's. */
export function situate({ observation, novelty }: Weighed, pairing: Pairing): Weighed | undefined {
  const { consumer, producer, party } = pairing;
  const situated: Observation = {
    ...observation,
    ...asConsumer(consumer),
    ...asProducer(producer),
    environment: party.scene?.environment,
    message: `${observation.message} ${whereabouts(party)}`.trimEnd(),
    remedy: pairing.side === 'consumer' ? remedyForConsumer({ observation, novelty }, pairing) : observation.remedy,
  };
  if (party.standing === 'retained') {
    // What the version served over HTTP, or wrote elsewhere, left with it.
    if (observation.channel === undefined ? pairing.contract.direct : observation.channel !== party.topic)
      return undefined;
    return { novelty, observation: whileRetained(situated, party) };
  }
  if (party.standing === 'departed') {
    const until = party.leftAt + graceOf(party.scene, producer, observation.channel ?? '', pairing.baselines);
    if (until <= party.scene.now) return undefined;
    const remedy = `Keep it until ${formatTime(until)}, when the grace period ends, or accept the risk in readset.yaml.`;
    return { novelty, observation: { ...situated, severity: 'risk', until: isoTime(until), remedy } };
  }
  return { novelty, observation: situated };
}

/** A remedy is worded for the producer that makes a change. A consumer that comes too early needs another. */
function remedyForConsumer(
  { observation: { rule, severity, channel, field, location, remedy }, novelty }: Weighed,
  { producer, party }: Pairing,
): string | undefined {
  if (severity === 'risk' && novelty === 'inherited') return undefined;
  const hasLeft = party.standing === 'retained';
  if (rule === 'topic-missing' && !hasLeft)
    return `First deploy a version of ${producer.application} that writes ${channel}, or check the topic's name.`;
  if (rule !== 'field-missing') return hasLeft && severity === 'break' ? undefined : remedy;
  // With no place of reading, it is only the decoder that needs the field.
  if (!location) return remedy;
  const tolerate = `Handle the absence of ${field}: mark it optional() in each test that reads it, and give it a default in an Avro reader schema.`;
  return hasLeft ? tolerate : `${tolerate} Or first deploy a version of ${producer.application} that writes it.`;
}

function whileRetained(
  observation: Observation,
  { topic, until, scene }: Party & { standing: 'retained' },
): Observation {
  const purge = `empty the topic and run readset record-purge ${topic} --to ${scene.environment}`;
  const wait =
    until === Infinity
      ? `Those records never expire: declare the topic's retention in its producer's readset.yaml, or ${purge}.`
      : `Wait until ${formatTime(until)}, when those records expire, or ${purge}.`;
  return {
    ...observation,
    until: until === Infinity ? undefined : isoTime(until),
    remedy: observation.remedy ? `${wait} To deploy sooner: ${observation.remedy}` : wait,
  };
}
