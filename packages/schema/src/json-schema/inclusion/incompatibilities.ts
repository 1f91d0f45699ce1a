import { type Json, limits } from '@readset/contract';
import type { Mismatch } from '../../format';
import { witnessBudget } from '../../witness-budget';
import type { SchemaNode } from '../schema-node';
import { Validator } from '../validator';
import { findRefusals } from './find-refusals';
import { findTwins } from './find-twins';
import { Formulas } from './formulas';
import { Solver } from './solver';

/** Empty only if the reader accepts every document that the writer does. */
export function incompatibilities(reader: SchemaNode, writer: SchemaNode): Mismatch[] {
  const solver = new Solver(new Formulas(findTwins(reader, writer)));
  const { formulas: f } = solver;
  const example = solver.solve([f.of(writer), f.not(f.of(reader))]);
  if (!example) return [];

  const validator = new Validator();
  const accepts = (node: SchemaNode, value: Json): boolean => validator.violations(node, value).length === 0;
  const ifAffordable = witnessBudget();
  const mismatches = new Map<string, Mismatch>();
  for (const { doubtful, size, message, ...mismatch } of findRefusals(reader, writer, solver)) {
    const key = `${mismatch.rule} ${mismatch.path}`;
    if (mismatches.has(key) && !mismatches.get(key)?.undecided) continue;
    const witness = size <= limits.witnessValues ? ifAffordable(message) : undefined;
    if (witness === undefined || !isShallow(witness, limits.depth)) {
      mismatches.set(key, doubtful ? undecided(mismatch) : mismatch);
    } else {
      const isShown = accepts(writer, witness) && !accepts(reader, witness);
      mismatches.set(key, isShown ? { ...mismatch, witness } : undecided(mismatch));
    }
  }
  if (mismatches.size > 0) return [...mismatches.values()];
  return [undecided({ rule: 'values-widened', path: '', detail: 'the writer may send what the reader refuses' })];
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
