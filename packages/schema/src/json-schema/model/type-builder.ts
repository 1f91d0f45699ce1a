import type { Json } from '@readset/contract';
import type { Field, RecordType, Type } from '../../model';
import type { Formula } from '../inclusion/formula';
import { Solver } from '../inclusion/solver';
import { type Constraint, KINDS, type Kind } from '../keywords';
import { kindOf } from '../kind-of';
import { satisfies } from '../satisfies';
import type { SchemaNode } from '../schema-node';
import { STRING_FORMATS } from '../string-formats';
import { type Alternative, alternativesOf } from './alternatives-of';
import { fieldsOf } from './fields-of';
import { impliedKinds } from './implied-kinds';
import { withLazy } from './with-lazy';

/** A type that is not a union keeps the schemas that it was merged from. */
export type JsonType = Type & { nodes?: SchemaNode[] };

export interface View {
  /** The presence of a property that is not listed as required. */
  unrequired: Field['presence'];
  /** Properties with this annotation are left out. */
  hidden?: string;
}

const ANY: Type = { kind: 'any', label: 'any' };
const LARGEST_SAMPLE = 1000;

/** Reads schemas into the model. Fields, items and values are built on first use, and each type once. */
export class TypeBuilder {
  private readonly types = new Map<string, Type>();
  private readonly solver = new Solver();

  constructor(readonly view: View) {}

  /** The type of a value that must fit all of `nodes`. */
  typeOf(given: SchemaNode[]): Type {
    const nodes = [...new Set(given.map(withoutReferences))];
    if (nodes.length === 0) return ANY;
    return this.once(`all ${serials(nodes)}`, () => {
      const branches = alternativesOf(nodes).flatMap((alternative) => this.branchesOf(alternative));
      const place = nodes[0]?.spot.place;
      const isNullable = this.solve(nodes, 'null') && !branches.some(({ kind }) => kind === 'any');
      const isStated = branches.length === 0 || nodes.some(statesNull);
      return this.unionOf(
        isNullable && isStated ? [...branches, { kind: 'null', label: 'null', place }] : branches,
        nodes,
      );
    });
  }

  unionOf(types: Type[], nodes: SchemaNode[]): Type {
    const flat = [...new Set(types.flatMap((type) => (type.kind === 'union' ? type.branches : [type])))];
    const enums = flat.filter((type) => type.kind === 'enum');
    const [first] = enums;
    // A `oneOf` of constants is how an enum's symbols are given descriptions.
    const branches =
      first && enums.length > 1
        ? [
            {
              kind: 'enum' as const,
              label: 'enum',
              place: nodes[0]?.spot.place,
              symbols: [...new Set(enums.flatMap(({ symbols }) => symbols))],
            },
            ...flat.filter(({ kind }) => kind !== 'enum'),
          ]
        : flat;
    if (branches.length === 1 && branches[0]) return branches[0];
    const label = [...new Set(branches.map((branch) => branch.label))].join(' or ') || 'nothing';
    return { kind: 'union', label, branches, place: nodes[0]?.spot.place };
  }

  private once(key: string, build: () => Type): Type {
    const type = this.types.get(key) ?? build();
    this.types.set(key, type);
    return type;
  }

  private solve(nodes: SchemaNode[], kind: Kind, ...more: Formula[]): ReturnType<Solver['solve']> {
    const { formulas: f } = this.solver;
    return this.solver.solve([f.kind(kind), ...nodes.map((node) => f.of(node)), ...more]);
  }

  private branchesOf(alternative: Alternative): Type[] {
    const { nodes } = alternative;
    const constraints = nodes.flatMap(({ keywords }) => keywords.constraints);
    const place = (nodes.find(({ keywords }) => keywords.constraints.length > 0) ?? nodes[0])?.spot.place;
    const listed = constraints.find((constraint) => constraint.is === 'enum');
    if (listed) {
      const symbols = listed.values.filter(
        (value) => value !== null && constraints.every((own) => satisfies(value, own) !== false),
      );
      return symbols.length === 0 ? [] : [{ kind: 'enum', label: 'enum', symbols, place }];
    }
    const kinds = alternative.kinds.length < KINDS.length - 1 ? alternative.kinds : impliedKinds(nodes);
    if (kinds.length === 0) return [{ ...ANY, place }];
    const telling = nodes.filter((node) => withoutReferences(node) === node && !onlyChooses(node));
    return kinds
      .filter((kind) => kind !== 'integer' || !kinds.includes('fraction'))
      .map((kind) =>
        this.once(`${kind} ${serials([...telling, ...alternative.conditional])}`, () =>
          withLazy(Object.assign(this.shapeOf(kind, alternative), { place, nodes }), 'sample', () =>
            this.sampleOf(kind, nodes, constraints),
          ),
        ),
      );
  }

  private shapeOf(kind: Kind, alternative: Alternative): Type {
    const { nodes } = alternative;
    const keywords = nodes.map((node) => node.keywords);
    const format = nodes.map(({ spot }) => spot.text('format')).find(Boolean);
    if (kind === 'array') {
      return withLazy({ kind: 'list', label: 'array' } as Type & { kind: 'list' }, 'items', () => {
        const tuple = keywords.flatMap(({ prefixItems }) => prefixItems);
        const rest = keywords.flatMap(({ items }) => items ?? []);
        return this.unionOf(
          [...tuple.map((node) => [node]), ...(tuple.length > 0 && rest.length === 0 ? [] : [rest])].map((each) =>
            this.typeOf(each),
          ),
          nodes,
        );
      });
    }
    if (kind === 'object') return this.objectOf(alternative);
    const name = kind === 'fraction' ? 'number' : kind;
    const meaning = kind === 'string' && STRING_FORMATS.get(format ?? '')?.fixesMeaning ? format : undefined;
    return { kind: name, label: format ? `${name} (${format})` : name, ...(meaning && { meaning }) };
  }

  private objectOf(alternative: Alternative): Type {
    const { nodes, conditional } = alternative;
    const keywords = nodes.map((node) => node.keywords);
    const rest = keywords.flatMap((own) => own.additionalProperties ?? own.unevaluatedProperties ?? []);
    const patterned = keywords.flatMap(({ patternProperties }) => [...patternProperties.values()]);
    const isClosed = rest.some(({ spot }) => spot.value === false);
    const typed = isClosed ? [] : rest.filter((node) => !node.conjuncts.every(saysNothing));
    const unlisted = (): Type =>
      this.unionOf(
        [...patterned.map((node) => [node]), ...(typed.length > 0 ? [typed] : [])].map((each) => this.typeOf(each)),
        nodes,
      );
    const hasOthers = patterned.length + typed.length > 0;
    const listsAny = [...nodes, ...conditional].some(
      ({ keywords: own }) => own.properties.size + own.required.length > 0,
    );
    const isEmptied =
      !hasOthers && (isClosed || (rest.length === 0 && nodes.some(({ spot }) => spot.get('properties'))));
    const label = nodes.map(nameOf).find(Boolean) ?? 'object';
    if (!listsAny && !isEmptied)
      return withLazy({ kind: 'map', label } as Type & { kind: 'map' }, 'values', () => (hasOthers ? unlisted() : ANY));
    const record = withLazy({ kind: 'record', label } as RecordType, 'fields', () => fieldsOf(alternative, this));
    return hasOthers ? withLazy(record, 'others', unlisted) : record;
  }

  private sampleOf(kind: Kind, nodes: SchemaNode[], constraints: Constraint[]): Json | undefined {
    const plain = { object: {}, array: [], string: '', boolean: false, integer: 0, fraction: 0, null: null }[kind];
    const hasLogic = nodes.some(
      ({ keywords: own }) => own.not ?? own.condition ?? own.contains ?? own.dependentRequired.size > 0,
    );
    if (!hasLogic && constraints.every((own) => satisfies(plain, own) !== false)) return undefined;
    const solution = this.solve(nodes, kindOf(plain)) ?? this.solve(nodes, kind);
    return solution && solution.size <= LARGEST_SAMPLE ? solution.value : undefined;
  }
}

function serials(nodes: SchemaNode[]): string {
  return nodes
    .map(({ serial }) => serial)
    .sort((a, b) => a - b)
    .join();
}

function saysNothing({ keywords, children }: SchemaNode): boolean {
  return (
    !keywords.nullable &&
    keywords.constraints.length + keywords.required.length + keywords.dependentRequired.size === 0 &&
    children.length === keywords.allOf.length
  );
}

function onlyChooses({ keywords, children }: SchemaNode): boolean {
  const { constraints, required, allOf, anyOf = [], oneOf = [] } = keywords;
  return constraints.length + required.length === 0 && children.length === allOf.length + anyOf.length + oneOf.length;
}

/** The schema that a bare `$ref` stands for, so that a named type is one object wherever it is used. */
function withoutReferences(node: SchemaNode): SchemaNode {
  const isBare = (inner: SchemaNode): boolean =>
    inner.keywords.allOf.length === 1 &&
    saysNothing(inner) &&
    !inner.spot.get('format') &&
    !(inner.spot.get('allOf') && nameOf(inner));
  return node.reach((inner) => (isBare(inner) ? inner.keywords.allOf : [])).at(-1) ?? node;
}

/** A schema that lists properties and forgets `type` allows null, but does not mean to. */
function statesNull(node: SchemaNode): boolean {
  const names = (constraint: Constraint): boolean =>
    (constraint.is === 'type' || constraint.is === 'enum') && satisfies(null, constraint) === true;
  return node
    .reach(({ keywords: { allOf, anyOf = [], oneOf = [] } }) => [...allOf, ...anyOf, ...oneOf])
    .some(({ keywords }) => keywords.nullable || keywords.constraints.some(names));
}

function nameOf({ spot }: SchemaNode): string | undefined {
  return ['schemas', '$defs', 'definitions'].includes(spot.parent?.key ?? '')
    ? spot.key
    : spot.parent
      ? undefined
      : spot.text('title');
}
