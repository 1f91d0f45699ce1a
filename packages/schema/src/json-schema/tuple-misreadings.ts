import type { Misreading } from '../format';
import { Solver } from './inclusion/solver';
import { KINDS } from './keywords';
import type { JsonType } from './model/json-type';
import type { SchemaNode } from './schema-node';

/** The model takes a tuple for a list of any of its items, which would hide that two of them changed places. */
export function tupleMisreadings(reader: JsonType, writer: JsonType): Misreading[] {
  const sent = positionsOf(writer);
  return positionsOf(reader).flatMap((expected, index): Misreading[] => {
    const written = sent[index];
    if (!written) return [];
    const solver = new Solver();
    const f = solver.formulas;
    const isChanged = KINDS.every(
      (kind) => ![expected, written].every((node) => solver.solve([f.of(node), f.kind(kind)])),
    );
    return isChanged ? [{ rule: 'type-changed', detail: `item ${index + 1} of the tuple has another type` }] : [];
  });
}

function positionsOf({ kind, nodes = [] }: JsonType): SchemaNode[] {
  return kind === 'list'
    ? (nodes.map(({ keywords }) => keywords.prefixItems).find(({ length }) => length > 0) ?? [])
    : [];
}
