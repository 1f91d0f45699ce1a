import { type Json, limits } from '@readset/contract';
import type { Mismatch } from '../../format';
import { witnessBudget } from '../../witness-budget';
import type { SchemaNode } from '../schema-node';
import { Validator } from '../validator';
import { findRefusals } from './find-refusals';
import { findTwins } from './find-twins';
import { Formulas } from './formulas/formulas';
import { KnownValue } from './known-value';
import type { WholeMessage } from './position';
import { Solver } from './solver';

/** Empty only if the reader accepts every document that the writer does. */
export function incompatibilities(reader: SchemaNode, writer: SchemaNode): Mismatch[] {
  const solver = new Solver(new Formulas(findTwins(reader, writer)));
  const { formulas: f } = solver;
  const refused = f.all([f.of(writer), f.not(f.of(reader))]);
  const example = solver.solve([refused]);
  if (!example) return [];

  const validator = new Validator();
  const accepts = (node: SchemaNode, value: Json): boolean => validator.violations(node, value).length === 0;
  const ifAffordable = witnessBudget();

  function confirmed({ doubtful, size, message, ...mismatch }: Mismatch & WholeMessage): Mismatch {
    const witness = size <= limits.witnessValues ? ifAffordable(message) : undefined;
    if (witness === undefined || !isShallow(witness, limits.depth)) return doubtful ? undecided(mismatch) : mismatch;
    const isShown =
      new KnownValue(witness, solver).holds(refused) ?? (accepts(writer, witness) && !accepts(reader, witness));
    return isShown ? { ...mismatch, witness } : undecided(mismatch);
  }

  const mismatches = new Map<string, Mismatch>();
  for (const refusal of findRefusals(reader, writer, solver)) {
    const key = `${refusal.rule} ${refusal.path}`;
    if (!mismatches.has(key) || mismatches.get(key)?.undecided) mismatches.set(key, confirmed(refusal));
  }
  const found = [...mismatches.values()];
  if (found.some((mismatch) => !mismatch.undecided)) return found;
  // No single fault was shown, but the message that was found first may still prove that there is one.
  const { doubtful, size, value } = example;
  const detail = 'the writer may send what the reader refuses';
  const whole = confirmed({ rule: 'values-widened', path: '', detail, doubtful, size, message: () => value });
  return whole.undecided && found.length > 0 ? found : [whole];
}

function undecided(mismatch: Mismatch): Mismatch {
  return { ...mismatch, undecided: true, detail: `it could be neither shown nor ruled out that ${mismatch.detail}` };
}

function isShallow(value: Json, levels: number): boolean {
  return (
    typeof value !== 'object' ||
    value === null ||
    (levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1)))
  );
}
