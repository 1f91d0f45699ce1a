import { childPath, EACH_ITEM, EACH_VALUE } from '@readset/contract';
import type { Mismatch } from '../../format';
import type { SchemaNode } from '../schema-node';
import { describeRefusal } from './describe-refusal';
import type { Formula, Solution } from './formulas/formula';
import type { Formulas } from './formulas/formulas';
import { intendedBranch } from './intended-branch';
import { nearestSchema, type Position, type WholeMessage, wholeMessage } from './position';
import { propertySolver } from './property-solver';
import type { Solver } from './solver';

/** A writer's union that is wider than this is taken one variant at a time, and not searched again for each fault. */
const WIDE_UNION = 8;

type Refusal = Mismatch & WholeMessage;

/** Each demand of the reader that a message of the writer can fail, at the shortest path that leads to it. */
export function findRefusals(reader: SchemaNode, writer: SchemaNode, solver: Solver): Refusal[] {
  const f = solver.formulas;
  const refusals: Refusal[] = [];
  const positions = new Map<string, Position>();

  function visit(position: Position): void {
    const key = [position.reader, ...position.writer].map(({ id }) => id).join();
    if (!positions.has(key)) positions.set(key, position);
  }

  /** The formulas that must all hold for these to, each with the schema that states it. */
  function demandsOf(formulas: Formula[], node: SchemaNode): Map<Formula, SchemaNode> {
    const found = new Map(formulas.map((formula) => [formula, node]));
    for (const [formula, owner] of found) {
      if (formula.is === 'schema' && !found.has(f.expand(formula))) found.set(f.expand(formula), formula.node);
      if (formula.is === 'all') for (const part of formula.parts) if (!found.has(part)) found.set(part, owner);
    }
    return found;
  }

  /** Moves on to where the fault lies, if that is further in. */
  function descend(position: Position, demand: Formula, readerNode: SchemaNode, solution: Solution): boolean {
    if (demand.is === 'some') {
      const variants = openVariants(demandsOf(position.writer, writer));
      for (const variant of variants) {
        visit({ ...position, reader: demand, readerNode, writer: [variant, ...position.writer] });
      }
      if (variants.length > 0) return true;
      const { demand: branch, sign } = intendedBranch(demand.parts, solution.value, solver);
      // The writer's other variants may have faults of their own.
      if (!position.writer.includes(f.not(sign))) {
        visit({ ...position, reader: demand, readerNode, writer: [...position.writer, f.not(sign)] });
      }
      const others = demand.parts.filter((other) => other !== branch).map((other) => f.not(other));
      const meant = [...new Set([...position.writer, ...(branch?.is === 'property' ? [] : [sign]), ...others])];
      if (branch) visit({ ...position, reader: branch, readerNode, writer: meant });
      return branch !== undefined;
    }
    if (!('value' in demand) || demand.is === 'propertyNames') return false;
    const failing = f.not(demand.value);
    const members = [...(solution.members ?? [])].filter(([key]) => demand.is !== 'property' || key === demand.name);
    const [key, goal] = members.find(([, formulas]) => formulas.includes(failing)) ?? [];
    if (key === undefined || !goal) return false;
    const isListed = demand.is === 'property' || position.writer.some((formula) => lists(formula, key));
    const path = childPath(position.path, 'index' in demand ? EACH_ITEM : isListed ? key : EACH_VALUE);
    const written = goal.filter((formula) => formula !== failing);
    visit({ path, writer: written, reader: demand.value, readerNode, outer: { solution, key, position } });
    if (demand.is === 'properties' && isListed) {
      visit({ ...position, readerNode, reader: f.make({ ...demand, listed: [...demand.listed, key] }) });
    }
    return true;
  }

  function lists(formula: Formula, name: string): boolean {
    return (
      formula.is === 'schema' &&
      formula.node.reach(({ branches }) => branches).some(({ keywords }) => keywords.properties.has(name))
    );
  }

  visit({ path: '', writer: [f.of(writer)], reader: f.of(reader), readerNode: reader });
  for (const position of positions.values()) {
    const given = demandsOf(position.writer, writer);
    let solveProperty = propertySolver([...given.keys()], solver);
    let { writer: allowed } = position;
    const demands = [...demandsOf([position.reader], position.readerNode)].flatMap(([demand, node]) =>
      nameByName(demand, given, f).map((part) => [part, node] as const),
    );
    for (const [demand, node] of demands) {
      if (demand.is === 'schema' || demand.is === 'all' || given.has(demand)) continue;
      const solution =
        solveProperty && 'name' in demand ? solveProperty(demand) : solver.solve([...allowed, f.not(demand)]);
      if (solver.isSpent) return refusals;
      if (!solution || descend({ ...position, writer: allowed }, demand, node, solution)) continue;
      // A value of the wrong type fails much else too, which would be the same news again.
      if (demand.is === 'type') {
        allowed = [...allowed, demand];
        solveProperty = propertySolver([...demandsOf(allowed, writer).keys()], solver);
      }
      const writerNode = nearestSchema(position);
      refusals.push({
        ...describeRefusal(demand, solution.value, position.path),
        readerPlace: (demand.is === 'required' ? (node.keywords.properties.get(demand.name) ?? node) : node).spot.place,
        writerPlace: ((demand.is === 'required' && writerNode?.keywords.properties.get(demand.name)) || writerNode)
          ?.spot.place,
        ...wholeMessage(position, solution),
      });
    }
  }
  return refusals;
}

function openVariants(given: Map<Formula, SchemaNode>): Formula[] {
  const unions = [...given.keys()].flatMap((formula) => (formula.is === 'some' ? [formula.parts] : []));
  return unions.find((parts) => parts.length > WIDE_UNION && !parts.some((part) => given.has(part))) ?? [];
}

/** Splits a demand on all unlisted properties into one for each that the writer lists, and one for the rest. */
function nameByName(demand: Formula, given: Map<Formula, SchemaNode>, f: Formulas): Formula[] {
  if (demand.is !== 'properties' || demand.matching !== undefined || demand.except.length > 0) return [demand];
  const names = new Set([...given.keys()].flatMap((formula) => (formula.is === 'property' ? formula.name : [])));
  for (const name of demand.listed) names.delete(name);
  if (names.size === 0) return [demand];
  return [
    ...Array.from(names, (name) => f.make({ is: 'property', name, value: demand.value })),
    f.make({ ...demand, listed: [...demand.listed, ...names] }),
  ];
}
