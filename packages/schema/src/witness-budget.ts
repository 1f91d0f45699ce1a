import { type Json, limits } from '@readset/contract';

/** A witness may be as large as the schema, so one for each of thousands of mismatches would cost their product. */
export function witnessBudget(): (make: () => Json | undefined) => Json | undefined {
  let left: number = limits.witnessValuesInAll;
  return (make) => {
    if (left <= 0) return undefined;
    const witness = make();
    left -= witness === undefined ? limits.witnessValues : valuesIn(witness);
    return witness;
  };
}

function valuesIn(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce<number>((sum, inner) => sum + valuesIn(inner), 1);
}
