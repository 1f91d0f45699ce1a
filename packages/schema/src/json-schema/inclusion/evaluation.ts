import type { Atom, Compound, Formula } from './formulas/formula';
import type { Solver } from './solver';

/** Undefined where it can't be told. */
export type Truth = boolean | undefined;

/** Formulas that nest more deeply than this are left undecided, for the stack's sake. */
const DEEPEST = 400;
let depth = 0;

/** Tells which formulas hold of a value, from what a subclass can tell of each atom. */
export abstract class Evaluation {
  private readonly schemas = new Map<Formula, Truth>();

  constructor(protected readonly solver: Solver) {}

  holds(formula: Formula): Truth {
    this.solver.spend(1);
    if (depth > DEEPEST) return undefined;
    depth++;
    try {
      return this.byParts(formula);
    } finally {
      depth--;
    }
  }

  byParts(formula: Formula): Truth {
    switch (formula.is) {
      case 'schema':
        // A schema that includes itself finds that it is undecided so far.
        if (!this.schemas.has(formula)) {
          this.schemas.set(formula, undefined).set(formula, this.holds(this.solver.formulas.expand(formula)));
        }
        return this.schemas.get(formula);
      case 'not':
        return negated(this.byParts(formula.part));
      case 'all':
        return negated(this.count(formula, false, 1));
      case 'some':
        return this.count(formula, true, 1);
      case 'several':
        return this.count(formula, true, 2);
      default:
        return this.meets(formula);
    }
  }

  protected abstract meets(atom: Atom): Truth;

  /** Whether at least `needed` of the parts have this truth. The part that last told, often a tag, is asked first. */
  private count({ parts, id }: Compound & Formula, wanted: boolean, needed: number): Truth {
    const { tellingParts } = this.solver;
    const first = tellingParts.get(id) ?? 0;
    let sure = 0;
    let open = 0;
    for (let turn = 0; turn < parts.length; turn++) {
      const index = (first + turn) % parts.length;
      const truth = this.holds(parts[index] as Formula);
      if (truth === undefined) open++;
      else if (truth === wanted && ++sure === needed) {
        if (turn > 0) tellingParts.set(id, index);
        return true;
      }
    }
    return sure + open < needed ? false : undefined;
  }
}

function negated(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function allHold<Item>(items: Item[], test: (item: Item) => Truth): Truth {
  let all: Truth = true;
  for (const item of items) {
    const truth = test(item);
    if (truth === false) return false;
    all &&= truth;
  }
  return all;
}
