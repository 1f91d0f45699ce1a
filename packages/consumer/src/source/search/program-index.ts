import { memoize } from '../../memoize';
import type { Call, FileScan } from '../file-scan';
import { Ref } from './ref';

/** A call, and the values of its file. */
export interface Caller {
  file: string;
  call: Call;
  values: Ref[];
}

/** Where each name stands in some files. Tests that search the same files share it, whichever they put first. */
export class ProgramIndex {
  /** How many values there are. */
  readonly size: number = 0;
  readonly assigned = new Set<string>();
  readonly mocks = new Set<string>();
  readonly requests: { file: string; ref: Ref; words: string[]; within?: string }[] = [];
  readonly payloads: Ref[] = [];
  /** For a function's name, the places among its arguments at which some test passes the message that it is handed. */
  readonly handedTo = memoize((_name: string): number[] => []);
  readonly valuesOf = memoize((_file: string): Ref[] => []);
  readonly parametersOf = memoize((_name: string): Ref[] => []);
  readonly resultsOf = memoize((_name: string): Ref[] => []);
  readonly callsOf = memoize((_name: string): Caller[] => []);
  readonly functionsNamed = memoize((_name: string): { file: string; returns?: Ref }[] => []);

  constructor(files: string[], scanOf: (file: string) => FileScan) {
    for (const file of files) {
      const scan = scanOf(file);
      const values = this.valuesOf(file);
      for (const name of scan.assigned) this.assigned.add(name);
      for (const name of scan.mocks) this.mocks.add(name);
      for (const value of scan.values) {
        const ref = new Ref(file, value, this.size++, values);
        values.push(ref);
        if (value.kind === 'response') this.requests.push({ file, ref, words: value.words, within: value.within });
        else if (value.kind === 'payload') this.payloads.push(ref);
        else if (value.kind === 'parameter') this.parametersOf(value.of).push(ref);
        else if (value.kind === 'result' || value.kind === 'instance') this.resultsOf(value.of).push(ref);
      }
      for (const call of scan.calls) this.callsOf(call.name).push({ file, call, values });
      for (const [name, id] of scan.functions)
        this.functionsNamed(name).push({ file, returns: id === null ? undefined : values[id] });
      if (this.payloads.at(-1)?.file === file) for (const call of scan.calls) this.addHanded(call, file);
    }
  }

  refAt(file: string, id: number): Ref {
    return this.valuesOf(file)[id] as Ref;
  }

  /** An empty list with room for something about each value. */
  bySlot<T>(): (T | undefined)[] {
    const slots: (T | undefined)[] = [];
    slots.length = this.size;
    return slots;
  }

  private addHanded({ name, given }: Call, file: string): void {
    given?.forEach((id, place) => {
      const options = id === null ? [] : this.refAt(file, id).options();
      if (options.some(({ kind }) => kind === 'payload')) this.handedTo(name).push(place);
    });
  }
}
