import type { Value } from '../file-scan';

function idsIn(value: Value): (number | null)[] {
  if (value.kind === 'own') return value.fields.map(([, id]) => id);
  if (value.kind === 'either') return value.of;
  return value.kind === 'field' || value.kind === 'response' ? [value.of] : [];
}

/** One value of one file. There is one object for each, so that a search looks nothing up by a file's name. */
export class Ref {
  private inner?: Ref[];

  constructor(
    readonly file: string,
    readonly value: Value,
    /** Its number among the values of all the files. */
    readonly slot: number,
    /** The values of its file, by their numbers there. */
    private readonly siblings: Ref[],
  ) {}

  /** The value of the same file that has this number. */
  sibling(id: number): Ref {
    return this.siblings[id] as Ref;
  }

  /** The values of its own file that go into it. */
  get madeFrom(): Ref[] {
    return (this.inner ??= idsIn(this.value)
      .filter((id) => id !== null)
      .map((id) => this.sibling(id)));
  }

  /** Its value, or for a variable or a choice those that it is given. */
  options(): Value[] {
    const refs = new Set<Ref>([this]);
    const options: Value[] = [];
    for (const { value } of refs) {
      if (value.kind === 'either') for (const option of value.of) refs.add(this.sibling(option));
      else options.push(value);
    }
    return options;
  }

  parameter(): Extract<Value, { kind: 'parameter' }> | undefined {
    return this.options().find((value) => value.kind === 'parameter');
  }
}
