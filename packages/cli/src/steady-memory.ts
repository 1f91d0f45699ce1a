import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const RECORDS_BETWEEN_COLLECTIONS = 250_000;

/**
 * No record outlives its turn, yet left alone V8 doubles its young generation over a long run, and lets up to 64 MiB
 * of spent input wait for a full collection. The returned function takes the number of records read so far.
 */
export function steadyMemory(): (records: number) => void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  let due = RECORDS_BETWEEN_COLLECTIONS;
  return (records) => {
    if (records < due) return;
    due = records + RECORDS_BETWEEN_COLLECTIONS;
    collect();
  };
}
