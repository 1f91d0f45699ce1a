import type { Atom, Demands, Formula, Selection } from '../formulas/formula';
import { selects } from '../formulas/selects';
import type { Solver } from '../solver';
import { valuesByName } from '../values-by-name';

const MOST_PATTERNS = 6;

/** Which names an object's properties may have, and what each name demands of its value. */
export class PropertyRules {
  /** False once something could not be worked out, so that finding no object proves nothing. */
  isExact = true;
  private readonly byName: Map<string, Formula[]>;
  private readonly selections: Selection[];
  private readonly naming: Formula[];

  constructor(
    private readonly demands: Demands,
    private readonly solver: Solver,
  ) {
    this.byName = valuesByName(demands.meet);
    for (const atom of demands.fail) if (atom.is === 'required') this.byName.set(atom.name, [solver.formulas.some([])]);
    this.selections = demands.meet.filter((atom) => atom.is === 'properties');
    this.naming = demands.meet.flatMap((atom) => (atom.is === 'propertyNames' ? [atom.value] : []));
  }

  goalOf(name: string): Formula[] {
    if (this.naming.length > 0 && !this.isNamed(name, this.naming)) return [this.solver.formulas.some([])];
    const selecting = this.selections.filter((selection) => this.selects(selection, name));
    return [...(this.byName.get(name) ?? []), ...selecting.map(({ value }) => value)];
  }

  /** The names at which an object could fail this atom. */
  namesThatFail(atom: Selection | Extract<Atom, { is: 'propertyNames' }>, present: string[]): string[] {
    if (atom.is === 'properties')
      return [...present, ...this.namesBeside(present)].filter((name) => this.selects(atom, name));
    const refused = [this.solver.formulas.not(atom.value)];
    return [...present, ...this.namesBeside(present, refused)].filter((name) => this.isNamed(name, refused));
  }

  /** Every other name that the atoms mention, and one more for each way in which a name can match their patterns. */
  namesBeside(present: string[], demanded: Formula[] = []): string[] {
    const f = this.solver.formulas;
    const selections = [...this.selections, ...this.demands.fail.filter((atom) => atom.is === 'properties')];
    const taken = new Set(present);
    const mentioned = new Set([...this.byName.keys(), ...selections.flatMap(({ listed }) => listed)]);
    const patterns = [...new Set(selections.flatMap(({ matching, except }) => [matching ?? [], except].flat()))];
    if (patterns.length > MOST_PATTERNS) this.isExact = false;
    let goals = [[f.kind('string'), f.not(f.among([...mentioned, ...present])), ...this.naming, ...demanded]];
    for (const pattern of patterns.slice(0, MOST_PATTERNS)) {
      const matches = f.make({ is: 'pattern', pattern });
      goals = goals
        .flatMap((goal) => [f.not(matches), matches].map((part) => [...goal, part]))
        .filter((goal) => this.solver.solve(goal));
    }
    const readable = f.make({ is: 'minLength', limit: 1 });
    const fresh = goals.flatMap((goal) => this.solver.solve([...goal, readable]) ?? this.solver.solve(goal) ?? []);
    if (fresh.some(({ doubtful, size }) => doubtful || size > 1)) this.isExact = false;
    const names = [...mentioned, ...fresh.map(({ value }) => value).filter((value) => typeof value === 'string')];
    return names.filter((name) => !taken.has(name));
  }

  private isNamed(name: string, demanded: Formula[]): boolean {
    const solution = this.solver.solve([this.solver.formulas.among([name]), ...demanded]);
    if (solution?.doubtful) this.isExact = false;
    return solution !== undefined;
  }

  private selects(selection: Selection, name: string): boolean {
    const isSelected = selects(selection, name);
    if (isSelected === undefined) this.isExact = false;
    return isSelected ?? false;
  }
}
