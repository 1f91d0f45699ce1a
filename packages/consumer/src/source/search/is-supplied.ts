import type { ProgramIndex } from './program-index';
import type { Ref } from './ref';

/** Whether the consumer's own source gives a value, where it comes by parameters. `isOwn` tells its files from the tests. */
export function isSupplied(value: Ref, index: ProgramIndex, isOwn: (file: string) => boolean): boolean {
  const passed = new Set([value]);
  for (const ref of passed) {
    const { value: source } = ref;
    if (source.kind === 'either' || source.kind === 'field') for (const from of ref.madeFrom) passed.add(from);
    else if (source.kind !== 'parameter') return true;
    else {
      for (const { file, call, values } of index.callsOf(source.of)) {
        const id = isOwn(file) ? call.given?.[source.index] : undefined;
        // A function that is written in place has no number.
        if (id === null) return true;
        if (id !== undefined) passed.add(values[id] as Ref);
      }
    }
  }
  return false;
}
