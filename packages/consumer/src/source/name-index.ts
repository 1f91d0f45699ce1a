import type { NameRead } from './file-scan';

export interface PlacedRead extends NameRead {
  file: string;
}

/** The reading positions of some files by name, and how often each function is called in them. */
export class NameIndex {
  readonly reads = new Map<string, PlacedRead[]>();
  readonly calls = new Map<string, number>();

  add(file: string, reads: NameRead[], calls: string[] = []): this {
    for (const read of reads) {
      const others = this.reads.get(read.name);
      if (others) others.push({ ...read, file });
      else this.reads.set(read.name, [{ ...read, file }]);
    }
    for (const name of calls) this.calls.set(name, (this.calls.get(name) ?? 0) + 1);
    return this;
  }
}
