import { memoize } from '../../memoize';
import { COMMON_METHOD, type FileScan, type Value } from '../file-scan';
import type { FlowRules } from './flow';
import type { Program, Ref } from './program';

/** What one value goes into: values of its own file, the parameters of functions, and their results. */
interface Uses {
  values: number[];
  passed: [name: string, index: number][];
  returned: string[];
}

function madeFrom(value: Value): (number | null)[] {
  if (value.kind === 'own') return value.fields.map(([, id]) => id);
  if (value.kind === 'either') return value.of;
  return value.kind === 'field' || value.kind === 'response' ? [value.of] : [];
}

const usesIn = memoize((scan: FileScan) => {
  const usesOf = memoize((_id: number | null): Uses => ({ values: [], passed: [], returned: [] }));
  scan.values.forEach((value, id) => madeFrom(value).forEach((part) => usesOf(part).values.push(id)));
  for (const { name, given = [] } of scan.calls) given.forEach((id, index) => usesOf(id).passed.push([name, index]));
  for (const [name, returns] of scan.functions) usesOf(returns).returned.push(name);
  return usesOf;
});

/** Tells the values that may be made from any of `seeds`, these included. */
export function downstreamOf(seeds: Ref[], program: Program, sees: FlowRules['sees']): (ref: Ref) => boolean {
  const reached = memoize((_file: string) => new Set<number>());
  const crossed = new Set<string>();
  const isNew = (crossing: string): boolean => crossed.size < crossed.add(crossing).size;
  const pending = [...seeds];
  for (const { file, id } of pending) {
    const scan = program.scans.get(file);
    if (!scan || reached(file).has(id)) continue;
    reached(file).add(id);
    const { values, passed, returned } = usesIn(scan)(id);
    for (const user of values) pending.push({ file, id: user });
    for (const [name, index] of passed)
      for (const parameter of isNew(`${name} ${index}`) ? program.parametersOf(name) : [])
        if (parameter.index === index) pending.push(parameter);
    for (const name of returned) {
      const isCommon = COMMON_METHOD.test(name);
      for (const result of isNew(isCommon ? name + file : name) ? program.resultsOf(name) : [])
        if (!isCommon || sees(result.file, file)) pending.push(result);
    }
  }
  return ({ file, id }) => reached(file).has(id);
}
