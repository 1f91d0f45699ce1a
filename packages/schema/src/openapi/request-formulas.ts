import {
  childPath,
  EACH_ITEM,
  EXACTLY,
  inheritedRules,
  type Json,
  type JsonObject,
  type MatchingRule,
  RULE_NAMES,
  type RuleCursor,
  type RuleList,
} from '@readset/contract';
import type { Formula, Shape } from '../json-schema/inclusion/formulas/formula';
import { Formulas } from '../json-schema/inclusion/formulas/formulas';
import type { Kind } from '../json-schema/keywords';
import { kindOf } from '../json-schema/kind-of';
import type { SchemaNode } from '../json-schema/schema-node';

/** A place in a request's example. */
interface Place {
  path: string;
  cursor: RuleCursor;
  inherited: RuleList;
}

/** Whether the value at a path may differ from the example. */
type Varies = (path: string) => boolean;

const NUMBER: Kind[] = ['integer', 'fraction'];

/** Formulas for the schemas of a request, and for the values that a consumer's matchers say it sends. */
export class RequestFormulas extends Formulas {
  /** A request need not have the properties that are `readOnly`. */
  constructor(
    twins: ReadonlyMap<SchemaNode, SchemaNode>,
    private readonly readOnly: ReadonlySet<string>,
  ) {
    super(twins);
  }

  override make(shape: Shape): Formula {
    return shape.is === 'required' && this.readOnly.has(shape.name) ? this.all([]) : super.make(shape);
  }

  sentLike(example: Json, cursor: RuleCursor, varies: Varies): Formula {
    return this.sentAt(example, { path: '', cursor, inherited: EXACTLY }, varies);
  }

  private sentAt(example: Json, { path, cursor, inherited }: Place, varies: Varies): Formula {
    const { combine, matchers } = cursor.list ?? inherited;
    const rules = matchers.some(({ match }) => match !== 'equality') && varies(path) ? matchers : [];
    if (typeof example !== 'object' || example === null) {
      const parts = rules.map((rule) => this.scalarLike(example, rule));
      return parts.length === 0 ? this.among([example]) : combine === 'OR' ? this.some(parts) : this.all(parts);
    }
    const isMap = matchers.some(({ match }) => match === 'values' || RULE_NAMES.get(match) === 'eachValue');
    const within = isMap ? { combine, matchers: [{ match: 'type' }] } : inheritedRules(matchers, combine, inherited);
    const members = Object.entries(example as JsonObject).map(([key, member]) => {
      const inner = childPath(path, Array.isArray(example) ? EACH_ITEM : key);
      return [key, this.sentAt(member, { path: inner, cursor: cursor.into(key), inherited: within }, varies)] as const;
    });
    const formulas = members.map(([, formula]) => formula);
    const shapes = Array.isArray(example)
      ? this.listShapes(formulas, rules)
      : this.objectShapes(members, isMap && rules.length > 0);
    return this.all([this.kind(kindOf(example)), ...shapes.map((shape) => this.make(shape))]);
  }

  private listShapes(items: Formula[], rules: MatchingRule[]): Shape[] {
    const bounds = rules.length === 0 ? [{ min: items.length, max: items.length }] : rules;
    return [
      ...bounds.flatMap(({ min }): Shape[] => (typeof min === 'number' ? [{ is: 'minItems', limit: min }] : [])),
      ...bounds.flatMap(({ max }): Shape[] => (typeof max === 'number' ? [{ is: 'maxItems', limit: max }] : [])),
      ...(rules.length === 0
        ? items.map((value, index): Shape => ({ is: 'item', index, value }))
        : [{ is: 'items', index: 0, value: items.length > 0 ? this.some(items) : this.all([]) } as const]),
    ];
  }

  /** Unlike a response, a request has no keys but its example's, unless it is a map. */
  private objectShapes(members: (readonly [string, Formula])[], isMap: boolean): Shape[] {
    const others = this.some(isMap ? members.map(([, formula]) => formula) : []);
    const listed = isMap ? [] : members;
    return [
      ...listed.flatMap(([name, value]): Shape[] => [
        { is: 'required', name },
        { is: 'property', name, value },
      ]),
      { is: 'properties', listed: listed.map(([name]) => name), except: [], value: others },
    ];
  }

  private scalarLike(example: Json, { match, regex }: MatchingRule): Formula {
    const kind = kindOf(example);
    const alike = this.make({ is: 'type', kinds: NUMBER.includes(kind) ? NUMBER : [kind] });
    const matching = (pattern: string): Formula =>
      this.all([alike, this.make({ is: 'pattern', pattern: `^(?:${pattern})$` })]);
    switch (RULE_NAMES.get(match)) {
      case 'null':
        return this.kind('null');
      case 'integer':
        return kind === 'string' ? matching(String.raw`-?\d+`) : this.kind('integer');
      case 'regex':
        return kind === 'string' && typeof regex === 'string' ? matching(regex) : alike;
      case 'notEmpty':
        return this.all([alike, this.make({ is: 'minLength', limit: 1 })]);
      // A time has one format, which its example shows.
      case 'date':
      case 'time':
      case 'datetime':
      case 'equality':
        return this.among([example]);
      default:
        return alike;
    }
  }
}
