import type { Json, JsonObject } from '@readset/contract';
import { kindOf } from '../kind-of';
import { satisfies } from '../satisfies';
import { allHold, Evaluation, type Truth } from './evaluation';
import { type Atom, KINDS_AFFECTED } from './formulas/formula';
import { selects } from './formulas/selects';
import type { Solver } from './solver';

/** The formulas that hold of one given value. */
export class KnownValue extends Evaluation {
  private readonly members = new Map<string, KnownValue>();

  constructor(
    private readonly value: Json,
    solver: Solver,
  ) {
    super(solver);
  }

  protected meets(atom: Atom): Truth {
    if (!KINDS_AFFECTED[atom.is].includes(kindOf(this.value))) return true;
    const container = this.value as JsonObject;
    switch (atom.is) {
      case 'required':
        return Object.hasOwn(container, atom.name);
      case 'property':
      case 'item': {
        const key = 'name' in atom ? atom.name : String(atom.index);
        return !Object.hasOwn(container, key) || this.member(key).holds(atom.value);
      }
      case 'properties':
        return allHold(Object.keys(container), (name) => {
          const isSelected = selects(atom, name);
          return isSelected === undefined ? undefined : !isSelected || this.member(name).holds(atom.value);
        });
      case 'items':
        return allHold(Object.keys(container).slice(atom.index), (key) => this.member(key).holds(atom.value));
      case 'propertyNames':
        return allHold(Object.keys(container), (name) => new KnownValue(name, this.solver).holds(atom.value));
      case 'opaque':
        return undefined;
      default:
        return satisfies(this.value, atom);
    }
  }

  private member(key: string): KnownValue {
    const member = this.members.get(key) ?? new KnownValue((this.value as JsonObject)[key] ?? null, this.solver);
    this.members.set(key, member);
    return member;
  }
}
