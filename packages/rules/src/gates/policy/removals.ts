import type { Finding } from '@readset/contract';
import type { RuleId } from '../../findings/catalogue';
import type { Evidence } from '../evidence';
import type { GateRule } from '../gate-rules';
import type { Pairing, Weighed } from './pairing';

const REMOVALS: string[] = [
  'field-missing',
  'event-type-missing',
  'operation-missing',
  'response-missing',
  'topic-missing',
] satisfies (RuleId | GateRule)[];

export function isRemoval({ rule }: Pick<Finding, 'rule'>): boolean {
  return REMOVALS.includes(rule);
}

/** What the candidate takes away. To a decoder that goes by position, a removal shows as some other break. */
export async function removalsAmong(evidence: Evidence, pairing: Pairing, weighed: Weighed[]): Promise<Weighed[]> {
  const undecodable = weighed.filter(({ observation }) => observation.rule === 'undecodable');
  const shrunk = undecodable.length > 0 ? await channelsLosingUsedFields(evidence, pairing) : [];
  return [
    ...weighed.filter(({ observation, novelty }) => isRemoval(observation) && novelty !== 'inherited'),
    ...undecodable
      .filter(({ observation }) => shrunk.includes(observation.channel ?? ''))
      .map(({ observation }): Weighed => ({ observation, novelty: 'introduced' })),
  ];
}

async function channelsLosingUsedFields(
  evidence: Evidence,
  { contract, producer, baselines }: Pairing,
): Promise<string[]> {
  const kept = new Set((await evidence.fields(producer)).map(({ channel, path }) => `${channel} ${path}`));
  const channels: string[] = [];
  for (const baseline of baselines) {
    const used = (await evidence.usage(contract, baseline)).fields;
    for (const { id, channel, path } of await evidence.fields(baseline)) {
      if (used.has(id) && !kept.has(`${channel} ${path}`)) channels.push(channel);
    }
  }
  return channels;
}
