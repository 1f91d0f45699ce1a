import { memoize } from '../../memoize';
import type { FileScan } from '../file-scan';

const indexOf = memoize((scan: FileScan) => {
  const unitsNamed = memoize((_name: string): number[] => []);
  scan.units.forEach(({ name }, unit) => name !== undefined && unitsNamed(name).push(unit));
  const unitAt = memoize((line: number) => scan.units.findLastIndex(({ from, to }) => from <= line && line <= to));
  const callbackAt = memoize((line: number) => scan.units.findIndex(({ calledAt }) => calledAt === line));
  return { unitsNamed, unitAt, callbackAt };
});

/** The units of a test file that belong to one test: its callback, what ran, and what those refer to. */
export function testUnits(scan: FileScan, callLines: number[], readLines: number[]): Set<number> {
  const { unitsNamed, unitAt, callbackAt } = indexOf(scan);
  const [innermost = 0, ...outer] = callLines;
  const around = unitAt(innermost);
  const callers = outer
    .map(unitAt)
    .filter((unit) => (scan.units[unit]?.from ?? 0) > innermost || (scan.units[unit]?.to ?? 0) < innermost);
  const called = [callbackAt(innermost) > 0 ? callbackAt(innermost) : around, ...callers];
  const units = new Set([...called, ...readLines.map(unitAt)].filter((unit) => unit > 0));
  for (const unit of units) for (const used of scan.units[unit]?.uses.flatMap(unitsNamed) ?? []) units.add(used);
  return units;
}
