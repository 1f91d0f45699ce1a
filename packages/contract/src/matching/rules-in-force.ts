import type { MatchingRule, RuleList } from '../consumer-contract';
import type { Json } from '../json';
import type { Failure } from './difference';
import { type Compared, checkRule } from './rule-checks';
import { RULE_NAMES, type RuleName } from './rule-names';

const BY_TYPE: MatchingRule = { match: 'type' };
export const EXACTLY: RuleList = { combine: 'AND', matchers: [{ match: 'equality' }] };

/** Rules about a list or an object itself. Unless it says otherwise, what lies inside then goes by type. */
const STRUCTURAL = new Set<RuleName | undefined>([
  'type',
  'values',
  'eachKey',
  'eachValue',
  'arrayContains',
  'notEmpty',
]);
/** With the structural ones, the rules that can judge a list or an object. Any other is meant for the values inside. */
const WHOLE_VALUE = new Set<RuleName | undefined>([...STRUCTURAL, 'equality', 'null', 'ignore-order', undefined]);

export function ruleNamed(rules: MatchingRule[], name: RuleName): MatchingRule | undefined {
  return rules.find(({ match }) => RULE_NAMES.get(match) === name);
}

function isContainer(value: Json): boolean {
  return typeof value === 'object' && value !== null;
}

/** The rules that the value passes at this level, and so go on to govern its inside, or else why it fails. */
export function rulesInForce(values: Compared, { combine, matchers }: RuleList): MatchingRule[] | Failure {
  const failures = matchers.map((rule) => {
    const isForInside = isContainer(values.expected) && !WHOLE_VALUE.has(RULE_NAMES.get(rule.match));
    return checkRule(values, isForInside ? BY_TYPE : rule);
  });
  const failed = failures.filter((failure) => failure !== undefined);
  const [first] = failed;
  if (!first) return matchers;
  if (combine === 'AND') return failed.find(({ cause }) => cause !== 'undecided') ?? first;
  if (failed.length < matchers.length) return matchers.filter((_rule, index) => !failures[index]);
  return failed.find(({ cause }) => cause === 'undecided') ?? first;
}

/** Pact's rules cascade: a value with no rule of its own follows the rules of what holds it. */
export function inheritedRules(inForce: MatchingRule[], combine: RuleList['combine'], outer: RuleList): RuleList {
  const matchers = inForce
    .filter(({ match }) => match !== 'ignore-order' && match !== 'values')
    .map((rule) => (STRUCTURAL.has(RULE_NAMES.get(rule.match)) ? BY_TYPE : rule));
  return matchers.length === 0 ? outer : { combine, matchers };
}

/** Pact's `equality` rule, unlike a bare example, also forbids other keys. */
export function forbidsOtherKeys(inForce: MatchingRule[]): boolean {
  return inForce.some((rule) => rule.match === 'equality' && !EXACTLY.matchers.includes(rule));
}
