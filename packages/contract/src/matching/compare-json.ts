import type { MatchingRule, RuleList } from '../consumer-contract';
import { childPath } from '../field-path';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { readRuleList, readRules } from '../pact/read-rules';
import { type Difference, expectedButGot, type Failure, preview } from './difference';
import type { Compared } from './rule-checks';
import { RuleCursor } from './rule-cursor';
import { EXACTLY, forbidsOtherKeys, inheritedRules, ruleNamed, rulesInForce } from './rules-in-force';
import { unpaired } from './unpaired';

export interface Comparing extends Pick<Compared, 'isWrittenAs'> {
  part: Difference['part'];
  /** A request may hold nothing that was not declared; a response or a message may. */
  isClosed?: boolean;
}

interface Place {
  path: string;
  cursor: RuleCursor;
  inherited: RuleList;
}

function nestedRules(rule: MatchingRule | undefined): RuleList | undefined {
  return Array.isArray(rule?.rules) && rule.rules.length > 0 ? readRuleList(rule.rules, rule.match) : undefined;
}

/** Compares two values by Pact's matching rules. `root` is their own path. */
export function compareJson(
  expected: Json,
  actual: Json,
  cursor: RuleCursor,
  comparing: Comparing,
  root: string = '',
): Difference[] {
  const { part, isClosed, isWrittenAs } = comparing;

  function differs(path: string, failure: Failure, found?: Json): Difference[] {
    return [{ part, path, ...failure, ...(found !== undefined && { actual: found }) }];
  }

  function compare(wanted: Json, found: Json, place: Place): Difference[] {
    const list = place.cursor.list ?? place.inherited;
    const rules = rulesInForce({ expected: wanted, actual: found, isWrittenAs }, list);
    if (!Array.isArray(rules)) return differs(place.path, rules, found);
    if (typeof found !== 'object' || found === null) return [];
    const inside = {
      ...place,
      inherited: nestedRules(ruleNamed(rules, 'eachValue')) ?? inheritedRules(rules, list.combine, place.inherited),
    };
    if (Array.isArray(found)) return compareLists(wanted as Json[], found, rules, inside);
    return compareObjects(wanted as JsonObject, found, rules, inside);
  }

  function compareObjects(wanted: JsonObject, found: JsonObject, rules: MatchingRule[], place: Place): Difference[] {
    const compareAt = (key: string, example: Json): Difference[] =>
      compare(example, found[key] ?? null, {
        ...place,
        path: childPath(place.path, key),
        cursor: place.cursor.into(key),
      });
    const eachKey = ruleNamed(rules, 'eachKey');
    const hasTemplate = ruleNamed(rules, 'values') ?? ruleNamed(rules, 'eachValue');

    if (eachKey || hasTemplate) {
      const [exampleKey = ''] = Object.keys(wanted);
      const keyRules = nestedRules(eachKey);
      return Object.keys(found).flatMap((key) => {
        const outcome = keyRules ? rulesInForce({ expected: exampleKey, actual: key }, keyRules) : [];
        if (!Array.isArray(outcome))
          return differs(place.path, { ...outcome, message: `as a key, ${outcome.message}` });
        const example = Object.hasOwn(wanted, key) ? wanted[key] : hasTemplate && wanted[exampleKey];
        return example === undefined ? [] : compareAt(key, example);
      });
    }
    const unexpected =
      isClosed || forbidsOtherKeys(rules) ? Object.entries(found).filter(([key]) => !Object.hasOwn(wanted, key)) : [];
    return [
      ...Object.entries(wanted).flatMap(([key, example]) =>
        Object.hasOwn(found, key)
          ? compareAt(key, example)
          : differs(childPath(place.path, key), { cause: 'missing', message: 'it is missing' }),
      ),
      ...unexpected.flatMap(([key, value]) =>
        differs(childPath(place.path, key), expectedButGot('nothing', value, 'unexpected'), value),
      ),
    ];
  }

  function compareLists(wanted: Json[], found: Json[], rules: MatchingRule[], place: Place): Difference[] {
    const contains = ruleNamed(rules, 'arrayContains');
    if (contains) return findVariants(wanted, found, contains, place);
    const unordered = ruleNamed(rules, 'ignore-order');
    const hasFixedLength = unordered
      ? !unordered.min && !unordered.max
      : rules.every(({ match }) => match === 'equality');
    if (hasFixedLength && wanted.length !== found.length) {
      return differs(place.path, expectedButGot(`a list with a length of ${wanted.length}`, found.length), found);
    }
    const at = (index: number): Place => ({
      ...place,
      path: `${place.path}[${index}]`,
      cursor: place.cursor.into(String(index)),
    });
    if (unordered) {
      const fits = wanted.map((example, index) => found.map((item) => compare(example, item, at(index)).length === 0));
      return unpaired(fits).flatMap((index) => lacks(wanted[index] ?? null, place));
    }
    return found.flatMap((item, index) => {
      const example = wanted[index < wanted.length ? index : 0];
      return example === undefined ? [] : compare(example, item, at(index));
    });
  }

  function findVariants(wanted: Json[], found: Json[], { variants }: MatchingRule, place: Place): Difference[] {
    const listed = Array.isArray(variants) ? variants.filter(isJsonObject) : [];
    return (listed.length > 0 ? listed : wanted.map((_item, index): JsonObject => ({ index }))).flatMap((variant) => {
      const example = wanted[Number(variant.index)] ?? null;
      const rules = RuleCursor.at(readRules({ body: variant.rules ?? null }, 'arrayContains')?.body);
      let doubt: Difference[] | undefined;
      for (const item of found) {
        const differences = compare(example, item, { path: place.path, cursor: rules, inherited: EXACTLY });
        if (differences.length === 0) return [];
        if (differences.every(({ cause }) => cause === 'undecided')) doubt = differences;
      }
      return doubt ?? lacks(example, place);
    });
  }

  function lacks(example: Json, { path }: Place): Difference[] {
    return differs(path, { cause: 'value', message: `expected an item like ${preview(example)} but found none` });
  }

  return compare(expected, actual, { path: root, cursor, inherited: EXACTLY });
}
