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
  readonly requests: { words: string[]; within?: string }[] = [];
  readonly callsOf = memoize((_name: string): { file: string; call: Call }[] => []);
  readonly functionsNamed = memoize((_name: string): { file: string; returns: number | null }[] => []);

  constructor(files: string[], scanOf: (file: string) => FileScan) {
    for (const file of files) {
      const scan = scanOf(file);
      this.scans.set(file, scan);
      for (const name of scan.assigned) this.assigned.add(name);
      for (const value of scan.values) if (value.kind === 'response') this.requests.push(value);
      for (const call of scan.calls) this.callsOf(call.name).push({ file, call });
      for (const [name, returns] of scan.functions) this.functionsNamed(name).push({ file, returns });
    }
  }

  /** Whether a value is the variable that some test is handed its message in. */
  isHanded(ref: Ref): boolean {
    const value = this.valueAt(ref);
    return (
      value.kind === 'payload' ||
      (value.kind === 'either' && value.of.some((id) => this.valueAt({ ...ref, id }).kind === 'payload'))
    );
  }

  valueAt({ file, id }: Ref): Value {
    return this.scans.get(file)?.values[id] ?? UNKNOWN;
  }
}
