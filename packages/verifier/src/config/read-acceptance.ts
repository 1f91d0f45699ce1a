import { type Acceptance, formatPath, parsePath, ReadsetError, unknownName } from '@readset/contract';
import { REPLAY_RULES } from '../replay/replay-rules';
import type { ConfigNode } from './config-node';

const SCOPES = ['consumer', 'producer', 'channel', 'field', 'rule'] as const;

export function readAcceptance(node: ConfigNode): Acceptance {
  const members = node.members([...SCOPES, 'reason']);
  const reason = members.reason.text();
  if (!reason) throw node.refusal('an accepted risk needs a "reason", so that the next reader knows why.');
  const scopes = SCOPES.filter((key) => !members[key].isAbsent);
  if (scopes.length === 0) throw node.refusal(`this would accept every risk. Narrow it with ${SCOPES.join(', ')}.`);

  const acceptance: Acceptance = { ...Object.fromEntries(scopes.map((key) => [key, members[key].text()])), reason };
  const { field, rule } = acceptance;
  if (rule !== undefined) members.rule.blame(() => requireRule(rule));
  if (field !== undefined) acceptance.field = members.field.blame(() => formatPath(parsePath(field)));
  return acceptance;
}

function requireRule(rule: string): void {
  const { GATE_RULES, RULES } = require('@readset/rules') as typeof import('@readset/rules');
  const rules = Object.keys({ ...RULES, ...GATE_RULES, ...REPLAY_RULES });
  if (!rules.includes(rule)) throw new ReadsetError('bad-input', unknownName('rule', rule, rules).message);
}
