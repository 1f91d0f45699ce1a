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
export async function removalsAmong(
  evidence: Evidence,
  { producer, baselines }: Pairing,
  weighed: Weighed[],
): Promise<Weighed[]> {
  const changes = weighed.filter(({ novelty }) => novelty !== 'inherited');
  const shrunk = new Set<string | undefined>();
  if (changes.some(({ observation }) => observation.rule === 'undecodable')) {
    const kept = new Set((await evidence.fields(producer)).map(({ channel, path }) => `${channel} ${path}`));
    for (const baseline of baselines) {
      for (const { channel, path } of await evidence.fields(baseline))
        if (!kept.has(`${channel} ${path}`)) shrunk.add(channel);
    }
  }
  return changes.filter(
    ({ observation }) =>
      isRemoval(observation) || (observation.rule === 'undecodable' && shrunk.has(observation.channel)),
  );
}
