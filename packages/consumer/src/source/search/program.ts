import { memoize } from '../../memoize';
import type { Call, FileScan, Value } from '../file-scan';

/** One value of one file. */
export interface Ref {
  file: string;
  id: number;
}

const UNKNOWN: Value = { kind: 'unknown' };

/** Some files, joined by the names of their functions. */
export class Program {
  readonly scans = new Map<string, FileScan>();
  readonly assigned = new Set<string>();
  readonly requests: (Ref & Extract<Value, { kind: 'response' }>)[] = [];
  readonly payloads: Ref[] = [];
  readonly parametersOf = memoize((_name: string): (Ref & { index: number })[] => []);
  readonly resultsOf = memoize((_name: string): Ref[] => []);
  readonly callsOf = memoize((_name: string): { file: string; call: Call }[] => []);
  readonly functionsNamed = memoize((_name: string): { file: string; returns: number | null }[] => []);

  constructor(files: string[], scanOf: (file: string) => FileScan) {
    for (const file of files) {
      const scan = scanOf(file);
      this.scans.set(file, scan);
      for (const name of scan.assigned) this.assigned.add(name);
      scan.values.forEach((value, id) => {
        if (value.kind === 'response') this.requests.push({ ...value, file, id });
        else if (value.kind === 'payload') this.payloads.push({ file, id });
        else if (value.kind === 'parameter') this.parametersOf(value.of).push({ file, id, index: value.index });
        else if (value.kind === 'result' || value.kind === 'instance') this.resultsOf(value.of).push({ file, id });
      });
      for (const call of scan.calls) this.callsOf(call.name).push({ file, call });
      for (const [name, returns] of scan.functions) this.functionsNamed(name).push({ file, returns });
    }
  }

  /** Whether a value is the variable that some test is handed its message in. */
  isHanded(ref: Ref): boolean {
    return this.optionsAt(ref).some(({ kind }) => kind === 'payload');
  }

  parameterAt(ref: Ref): Extract<Value, { kind: 'parameter' }> | undefined {
    return this.optionsAt(ref).find((value) => value.kind === 'parameter');
  }

  /** A value, or for a variable or a choice those that it is given. */
  optionsAt({ file, id }: Ref): Value[] {
    const ids = new Set([id]);
    const options: Value[] = [];
    for (const each of ids) {
      const value = this.valueAt({ file, id: each });
      if (value.kind === 'either') for (const option of value.of) ids.add(option);
      else options.push(value);
    }
    return options;
  }

  valueAt({ file, id }: Ref): Value {
    return this.scans.get(file)?.values[id] ?? UNKNOWN;
  }
}
