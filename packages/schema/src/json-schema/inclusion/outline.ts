import type { Json } from '@readset/contract';
import type { Kind } from '../keywords';
import { kindOf } from '../kind-of';
import { Evaluation, type Truth } from './evaluation';
import { type Atom, type Demands, type Formula, KINDS_AFFECTED } from './formulas/formula';
import { KnownValue } from './known-value';
import { listedValues } from './formulas/listed-values';
import { PropertyRules } from './candidates/property-rules';
import { selects } from './formulas/selects';
import type { Solver } from './solver';

/** A longer list of values tells no variant from another, and trying each would cost more than it saves. */
const MOST_TAGS = 20;

/**
 * What is plain of every value of one kind that meets some demands, from its constants and from the properties that it
 * must or can't have. One variant of a union thereby rules out the others with no search.
 */
export class Outline extends Evaluation {
  private readonly rules: PropertyRules;
  private readonly present: Set<string>;
  private readonly own: KnownValue[] | undefined;
  private readonly members = new Map<string, KnownValue[] | undefined>();

  constructor(
    private readonly kind: Kind,
    demands: Demands,
    private readonly held: ReadonlySet<Formula>,
    solver: Solver,
  ) {
    super(solver);
    this.rules = new PropertyRules(demands, solver);
    this.present = new Set(demands.meet.filter((atom) => atom.is === 'required').map(({ name }) => name));
    for (const atom of demands.fail) if (atom.is === 'property') this.present.add(atom.name);
    this.own = this.constantsUnder(demands.meet);
  }

  override holds(formula: Formula): Truth {
    if (this.held.has(formula)) return true;
    return this.held.has(this.solver.formulas.not(formula)) ? false : super.holds(formula);
  }

  protected meets(atom: Atom & Formula): Truth {
    if (!KINDS_AFFECTED[atom.is].includes(this.kind)) return true;
    switch (atom.is) {
      case 'type':
        return atom.kinds.includes(this.kind);
      case 'enum':
        return atom.values.some((value) => kindOf(value) === this.kind) && agreed(this.own, atom);
      case 'required':
        if (this.present.has(atom.name)) return true;
        return this.constantsOf(atom.name)?.length === 0 ? false : undefined;
      case 'property': {
        const truth = agreed(this.constantsOf(atom.name), atom.value);
        return truth === false && !this.present.has(atom.name) ? undefined : truth;
      }
      case 'properties': {
        const isClosed = listedValues(atom.value)?.length === 0;
        return isClosed && [...this.present].some((name) => selects(atom, name)) ? false : undefined;
      }
      default:
        return agreed(this.own, atom);
    }
  }

  /** None where the object can't have the property. */
  private constantsOf(name: string): KnownValue[] | undefined {
    if (!this.members.has(name)) {
      const goal = this.rules.goalOf(name);
      this.members.set(name, this.rules.isExact ? this.constantsUnder(goal) : undefined);
    }
    return this.members.get(name);
  }

  private constantsUnder(formulas: (Formula | Atom)[]): KnownValue[] | undefined {
    let fewest: Json[] | undefined;
    for (const values of formulas.map(listedValues)) {
      if (values && values.length <= (fewest?.length ?? MOST_TAGS)) fewest = values;
    }
    return fewest?.map((value) => new KnownValue(value, this.solver));
  }
}

/** What holds of a value, whichever of these it is. */
function agreed(values: KnownValue[] | undefined, formula: Formula): Truth {
  const truths = values?.map((value) => value.holds(formula));
  if (truths?.every((truth) => truth === true)) return true;
  return truths?.every((truth) => truth === false) ? false : undefined;
}
