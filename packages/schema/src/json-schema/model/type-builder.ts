import type { Json } from '@readset/contract';
import type { Field, ListType, Type } from '../../model';
import { type Constraint, KINDS, type Kind } from '../keywords';
import { kindOf } from '../kind-of';
import { satisfies } from '../satisfies';
import type { SchemaNode } from '../schema-node';
import { STRING_FORMATS } from '../string-formats';
import { withoutWrappers } from '../without-wrappers';
import { type Alternative, alternativesOf } from './alternatives-of';
import { impliedKinds } from './implied-kinds';
import { objectType } from './object-type';
import { smallestValue } from './smallest-value';
import { unionOf } from './union-of';
import { withLazy } from '../../with-lazy';

export interface View {
  /** The presence of a property that is not listed as required. */
  unrequired: Field['presence'];
  /** Properties with this annotation are left out. */
  hidden?: string;
}

const ANY: Type = { kind: 'any', label: 'any' };
const PLAIN: Record<Kind, Json> = {
  object: {},
  array: [],
  string: '',
  boolean: false,
  integer: 0,
  fraction: 0,
  null: null,
};

/** Reads schemas into the model. Fields, items and values are built on first use, and each type once. */
export class TypeBuilder {
  private readonly types = new Map<string, Type>();

  constructor(readonly view: View) {}

  /** The type of a value that must fit all of `given`. */
  typeOf(given: SchemaNode[]): Type {
    const nodes = [...new Set(given.map((node) => withoutWrappers(node)))];
    if (nodes.length === 0) return ANY;
    return this.once('all', nodes, () => {
      const branches = alternativesOf(nodes).flatMap((alternative) => this.branchesOf(alternative));
      const place = nodes[0]?.spot.place;
      const isNullable = nodes.some(statesNull) && smallestValue(nodes, 'null') === null;
      return unionOf(isNullable ? [...branches, { kind: 'null', label: 'null', place }] : branches, place);
    });
  }

  private once(variety: string, nodes: SchemaNode[], build: () => Type): Type {
    const key = `${variety} ${nodes
      .map(({ serial }) => serial)
      .sort((a, b) => a - b)
      .join()}`;
    const type = this.types.get(key) ?? build();
    this.types.set(key, type);
    return type;
  }

  private branchesOf(alternative: Alternative): Type[] {
    const { nodes, conditional, tags } = alternative;
    const constraints = nodes.flatMap(({ keywords }) => keywords.constraints);
    const fits = (value: Json): boolean => constraints.every((own) => satisfies(value, own) !== false);
    const place = (nodes.find(({ keywords }) => keywords.constraints.length > 0) ?? nodes[0])?.spot.place;
    const listed = constraints.find((constraint) => constraint.is === 'enum')?.values.filter((value) => value !== null);
    // YAML makes numbers of `enum: [1, 2]` beside `type: string`, and the type is what is sent.
    const isMistyped = listed?.[0] !== undefined && !listed.some((value) => alternative.kinds.includes(kindOf(value)));
    if (listed && !isMistyped) {
      const symbols = listed.filter(fits);
      return symbols.length === 0 ? [] : [{ kind: 'enum', label: 'enum', symbols, place }];
    }
    const kinds = alternative.kinds.length < KINDS.length - 1 ? alternative.kinds : impliedKinds(nodes);
    if (kinds.length === 0) return [{ ...ANY, place }];

    const hasLogic = nodes.some(
      ({ keywords: own }) => own.not ?? own.condition ?? own.contains ?? own.dependentRequired.size > 0,
    );
    const sampleOf = (kind: Kind): Json | undefined =>
      !hasLogic && fits(PLAIN[kind]) ? undefined : smallestValue(nodes, kind);
    // A named type is then one object, whichever union or reference leads to it.
    const telling = [...nodes.filter((node) => !onlyLeadsOn(node)), ...conditional];
    return kinds
      .filter((kind) => kind !== 'integer' || !kinds.includes('fraction'))
      .map((kind) =>
        this.once(`${kind} ${JSON.stringify([...tags])}`, telling, () =>
          withLazy(Object.assign(this.shapeOf(kind, alternative), { place, nodes }), 'sample', () => sampleOf(kind)),
        ),
      );
  }

  private shapeOf(kind: Kind, alternative: Alternative): Type {
    const { nodes } = alternative;
    if (kind === 'object') return objectType(alternative, this);
    if (kind === 'array')
      return withLazy({ kind: 'list', label: 'array' } as ListType, 'items', () => this.itemsOf(nodes));
    const format = nodes.map((node) => node.format).find(Boolean);
    const name = kind === 'fraction' ? 'number' : kind;
    const meaning = kind === 'string' && STRING_FORMATS.get(format ?? '')?.fixesMeaning ? format : undefined;
    return { kind: name, label: format ? `${name} (${format})` : name, ...(meaning && { meaning }) };
  }

  /** A field path has no indexes, so a tuple is a list of any of its items. */
  private itemsOf(nodes: SchemaNode[]): Type {
    const tuple = nodes.flatMap(({ keywords }) => keywords.prefixItems).map((node) => this.typeOf([node]));
    const rest = nodes.flatMap(({ keywords }) => keywords.items ?? []);
    if (tuple.length === 0) return this.typeOf(rest);
    return unionOf(rest.length === 0 ? tuple : [...tuple, this.typeOf(rest)], nodes[0]?.spot.place);
  }
}

function onlyLeadsOn({ keywords, children, format }: SchemaNode): boolean {
  const { constraints, required, allOf, anyOf = [], oneOf = [] } = keywords;
  const onward = allOf.length + anyOf.length + oneOf.length;
  return !format && onward > 0 && children.length === onward && constraints.length + required.length === 0;
}

/** A schema that lists properties and forgets `type` allows null, but does not mean to. */
function statesNull(node: SchemaNode): boolean {
  const namesNull = (own: Constraint): boolean =>
    (own.is === 'type' || own.is === 'enum') && satisfies(null, own) === true;
  return node
    .reach(({ keywords: { allOf, anyOf = [], oneOf = [] } }) => [...allOf, ...anyOf, ...oneOf])
    .some(({ keywords }) => keywords.nullable || keywords.constraints.some(namesNull));
}
