import type { Evaluation } from './evaluation';
import type { Compound, Formula } from './formulas/formula';
import type { Formulas } from './formulas/formulas';
import type { Outline } from './outline';

/** A formula that can be met in several ways: `some`, `several`, or the negation of `all` or of `several`. */
export class Choice {
  constructor(
    readonly formula: Formula,
    private readonly compound: Compound,
    private readonly f: Formulas,
  ) {}

  /** Whether its options are the ways to fail a schema. */
  get isFault(): boolean {
    return this.compound.is === 'all';
  }

  /** Whether its options are variants, and no condition. */
  get isUnion(): boolean {
    return this.formula.is === 'some' && this.formula.parts.every(({ is }) => is !== 'not');
  }

  /** The one option that is left, if only one is. */
  forced(outline: Outline): Formula[] {
    const viable: Formula[] = [];
    for (const part of this.compound.is === 'several' ? [] : this.compound.parts) {
      if (outline.holds(this.signed(part)) !== false && viable.push(this.signed(part)) > 1) return [];
    }
    return viable;
  }

  /** At least one of these must be added for it to be met. `value` is the one that was last tried. */
  options(outline: Outline, value: Evaluation): Formula[] {
    const { is, parts } = this.compound;
    if (this.formula.is === 'several') return parts.filter((part) => outline.holds(part) === undefined);
    const options = (is === 'several' ? overlapping(parts, outline, value, this.f) : parts).map((part) =>
      this.signed(part),
    );
    const viable = options.filter((option) => outline.holds(option) !== false);
    // To meet a `then` settles it, while to dodge its `if` only leads on to the next.
    return is === 'some' ? viable.sort((a, b) => Number(a.is === 'not') - Number(b.is === 'not')) : viable;
  }

  /** The branch of a union that a value happens to fit. */
  fitted(value: Evaluation): Formula[] {
    const branch = this.formula.is === 'some' ? this.formula.parts.find((part) => value.holds(part)) : undefined;
    return branch && branch.is !== 'not' ? [branch] : [];
  }

  private signed(part: Formula): Formula {
    return this.formula.is === 'not' ? this.f.not(part) : part;
  }
}

/** The two parts that are the likeliest to hold together: those that the value fits, and that ask the least more. */
function overlapping(parts: Formula[], outline: Outline, value: Evaluation, f: Formulas): Formula[] {
  const distance = (part: Formula): number => {
    const demanded = part.is === 'schema' ? f.expand(part) : part;
    const open = demanded.is === 'all' ? demanded.parts.filter((inner) => !outline.holds(inner)).length : 1;
    return value.holds(part) === false ? Number.MAX_VALUE : open;
  };
  return parts
    .filter((part) => outline.holds(part) !== false)
    .map((part) => ({ part, distance: distance(part) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 2)
    .map(({ part }) => part);
}
