import { type Json, stringifyJson } from '@readset/contract';
import type { Kind } from '../../keywords';
import type { SchemaNode } from '../../schema-node';
import { withoutWrappers } from '../../without-wrappers';
import type { Formula, SchemaShape, Shape } from './formula';
import { formulaOfKeywords } from './formula-of-keywords';

/** Makes formulas, each once. */
export class Formulas {
  private readonly made = new Map<string, Formula>();
  private readonly expansions = new Map<SchemaShape, Formula>();
  /** By the id of what they negate: the search asks for them at every step. */
  private readonly negations: Formula[] = [];

  /** `twins` maps a schema to another that is known to mean the same. */
  constructor(private readonly twins: ReadonlyMap<SchemaNode, SchemaNode> = new Map()) {}

  make(shape: Shape): Formula {
    const key = keyOf(shape);
    const formula = this.made.get(key) ?? Object.assign({}, shape, { id: this.made.size });
    this.made.set(key, formula);
    return formula;
  }

  of(node: SchemaNode, isBase = false): Formula {
    const meant = withoutWrappers(node);
    return this.make({ is: 'schema', node: this.twins.get(meant) ?? meant, isBase });
  }

  expand(schema: SchemaShape): Formula {
    let formula = this.expansions.get(schema);
    if (!formula) this.expansions.set(schema, (formula = formulaOfKeywords(schema, this)));
    return formula;
  }

  all(parts: Formula[]): Formula {
    return this.make({ is: 'all', parts });
  }

  some(parts: Formula[]): Formula {
    return this.make({ is: 'some', parts });
  }

  not(part: Formula): Formula {
    return part.is === 'not' ? part.part : (this.negations[part.id] ??= this.make({ is: 'not', part }));
  }

  kind(kind: Kind): Formula {
    return this.make({ is: 'type', kinds: [kind] });
  }

  /** Arrays and objects are spelt out member by member, so that an `enum` atom holds only scalars. */
  among(values: Json[]): Formula {
    const isScalar = (value: Json): boolean => typeof value !== 'object' || value === null;
    const scalars = this.make({ is: 'enum', values: values.filter(isScalar) });
    const containers = values.filter((value) => !isScalar(value)).map((value) => this.spelt(value as object));
    return containers.length === 0 ? scalars : this.some([scalars, ...containers]);
  }

  private spelt(container: object): Formula {
    const members = Object.entries(container).map(([name, value]) => ({ name, value: this.among([value as Json]) }));
    const limit = members.length;
    const shapes: Shape[] = Array.isArray(container)
      ? [
          { is: 'minItems', limit },
          { is: 'maxItems', limit },
          ...members.map(({ value }, index): Shape => ({ is: 'item', index, value })),
        ]
      : [
          { is: 'maxProperties', limit },
          ...members.map(({ name }): Shape => ({ is: 'required', name })),
          ...members.map(({ name, value }): Shape => ({ is: 'property', name, value })),
        ];
    return this.all([
      this.kind(Array.isArray(container) ? 'array' : 'object'),
      ...shapes.map((shape) => this.make(shape)),
    ]);
  }
}

function keyOf(shape: Shape): string {
  if (shape.is === 'schema') return `${shape.isBase ? 'base' : 'schema'} ${shape.node.serial}`;
  if (shape.is === 'not') return `not ${shape.part.id}`;
  if (shape.is === 'required') return `required ${shape.name}`;
  if (shape.is === 'property') return `property ${shape.value.id} ${shape.name}`;
  if ('parts' in shape) return `${shape.is} ${shape.parts.map(({ id }) => id).join()}`;
  return stringifyJson('value' in shape ? { ...shape, value: shape.value.id } : (shape as Json));
}
