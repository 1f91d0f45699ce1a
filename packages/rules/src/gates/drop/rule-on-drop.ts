import { formatTime } from '@readset/contract';
import { asConsumer, isoTime, observation, observe } from '../policy/observe';
import { ruleOnUnstatedNeeds } from '../policy/rule-on-unstated-needs';
import { type Ruling, ruleOn } from '../policy/ruling';
import { whereabouts } from '../policy/whereabouts';
import { graceOf } from '../scene/grace';
import { writes } from '../versions';
import type { Footprint } from './footprint';
import type { Hold } from './holds-on';
import type { Target } from './target';

const VERBS = { read: 'reads', 'maybe-read': 'may read', decode: "can't decode a record without", unread: 'ignores' };
const PAST_VERBS = { read: 'read', 'maybe-read': 'may have read', decode: 'needed to decode', unread: 'ignored' };

const REMEDIES = {
  read: 'Stop reading it, and deploy that version.',
  'maybe-read':
    'Stop reading it or, if it is not needed, show that with .ignores() in the test. Then deploy that version.',
  decode: "Take it out of the consumer's own schema, or give it a default there, and deploy that version.",
  unread: undefined,
};

export function ruleOnHolds({ current }: Footprint, holds: Hold[], target: Target): Ruling[] {
  return holds.flatMap(({ party, channel, path, use, location, reason, isShared }) => {
    const what = path === undefined ? channel : `${path || 'the whole payload'} on ${channel}`;
    const verb = (party.standing === 'departed' ? PAST_VERBS : VERBS)[use];
    const alias = isShared ? `, which shares its declaration with ${target.path}` : '';
    const declaration = target.fields.find(({ field }) => field.channel === channel) ?? target.fields[0];
    const facts = {
      ...asConsumer(party.version),
      producer: current.application,
      environment: party.scene?.environment,
      channel,
      field: path,
      location,
      schemaLocation: declaration?.field.schemaLocation,
      message: `${party.version.application} ${verb} ${what}${reason ? ` (${reason})` : ''}${alias}. ${whereabouts(party)}`,
    };
    // One key for both rules, so that a consumer that still uses the field is not also told as one that has left.
    const { key } = observation('still-used', facts);
    if (party.standing !== 'departed') return ruleOn(observation('still-used', { ...facts, remedy: REMEDIES[use] }));
    const until = party.leftAt + graceOf(party.scene, current, channel);
    if (until <= party.scene.now) return [];
    const remedy = `Wait until ${formatTime(until)}, when the grace period ends.`;
    return ruleOn({ ...observation('within-grace', { ...facts, until: isoTime(until), remedy }), key });
  });
}

/** Why there may be uses that nobody knows of. */
export function ruleOnUnknownUses(footprint: Footprint, { path, channels }: Target, allowEmpty = false): Ruling[] {
  const { current, consumers, knownConsumers, readings } = footprint;
  if (footprint.isBlank) return allowEmpty ? [] : [ruleOn(observe.noConsumers(current.application))];
  const dropsTopic = path === undefined && channels?.some((channel) => writes(current, channel));
  const unjudgeable = readings
    .filter(({ party }) => party.standing !== 'departed')
    .flatMap(({ party, uncovered }) =>
      uncovered
        .filter(({ cause }) => cause === 'unjudgeable' || (cause === 'no-topic' && dropsTopic))
        .filter(({ channel }) => channel === undefined || (channels?.includes(channel) ?? true))
        .map(({ interaction, channel, detail }) =>
          observation('use-unknown', {
            ...asConsumer(party.version),
            producer: current.application,
            channel,
            interaction,
            message: `What ${party.version.application} uses in "${interaction}" is not known: ${detail}. ${whereabouts(party)}`,
            remedy: 'Record that interaction with Readset, or replay it against a build that lacks the field.',
          }),
        ),
    );
  return [...ruleOnUnstatedNeeds(consumers, knownConsumers), ...unjudgeable.map((each) => ruleOn(each))];
}
