import { memoize } from '../memoize';
import type { FileScan, NameRead } from './file-scan';

const indexOf = memoize((scan: FileScan) => {
  const readsIn = memoize((_unit: number): NameRead[] => []);
  const unitsNamed = memoize((_name: string): number[] => []);
  for (const read of scan.reads) readsIn(read.unit).push(read);
  scan.units.forEach(({ name }, unit) => name !== undefined && unitsNamed(name).push(unit));
  const unitAt = memoize((line: number) => scan.units.findLastIndex(({ from, to }) => from <= line && line <= to));
  const callbackAt = memoize((line: number) => scan.units.findIndex(({ calledAt }) => calledAt === line));
  return { readsIn, unitsNamed, unitAt, callbackAt };
});

/** The reading positions in a test file that belong to one test: its callback, what ran, and what those refer to. */
export function testReads(scan: FileScan, callLines: number[], readLines: number[]): NameRead[] {
  const { readsIn, unitsNamed, unitAt, callbackAt } = indexOf(scan);
  const [innermost = 0, ...outer] = callLines;
  const around = unitAt(innermost);
  const callers = outer
    .map(unitAt)
    .filter((unit) => (scan.units[unit]?.from ?? 0) > innermost || (scan.units[unit]?.to ?? 0) < innermost);
  const called = [callbackAt(innermost) > 0 ? callbackAt(innermost) : around, ...callers];
  const units = new Set([...called, ...readLines.map(unitAt)].filter((unit) => unit > 0));
  for (const unit of units) for (const used of scan.units[unit]?.uses.flatMap(unitsNamed) ?? []) units.add(used);
  return [...units].sort((a, b) => a - b).flatMap(readsIn);
}
