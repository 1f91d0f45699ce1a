import { childPath, isJsonObject, type Json, stringifyJson } from '@readset/contract';
import type { Mismatch } from '../format';
import { findTwins } from '../json-schema/inclusion/find-twins';
import type { Formula } from '../json-schema/inclusion/formulas/formula';
import { Solver } from '../json-schema/inclusion/solver';
import { inheritedChoice } from '../json-schema/inherited-choice';
import type { SchemaNode } from '../json-schema/schema-node';
import type { Validator } from '../json-schema/validator';
import type { RequestPart } from './api';
import { RequestFormulas } from './request-formulas';

const LONGEST_SHOWN = 40;

/**
 * The values of one part of a request that its matchers allow, that `earlier` took, and that it no longer takes. One
 * field varies at a time, so that each has a finding of its own.
 */
export function narrowings(part: RequestPart, earlier: RequestPart | undefined, validator: Validator): Mismatch[] {
  if (validator.violations(part.node, part.value).length > 0) return [];
  // A parameter is text, which each schema reads in its own way. Whichever takes it as text knows of the most values.
  const { value, cursor } = typeof part.value === 'string' ? part : (earlier ?? part);
  const node = subtypeOf(part.node, value);
  const before = typeof earlier?.value === typeof value ? earlier && subtypeOf(earlier.node, value) : undefined;
  const twins = before ? twinsOf(node, before) : new Map<SchemaNode, SchemaNode>();
  if (before && twins.get(node) === before) return [];
  const f = new RequestFormulas(twins, readOnlyNames([node, before ?? node]));
  const solver = new Solver(f);
  const change: Formula[] = [f.not(f.of(node)), ...(before ? [f.of(before)] : [])];

  function refusedWhen(varies: (path: string) => boolean): Json | undefined {
    const refused = solver.solve([f.sentLike(value, cursor, varies), ...change])?.value;
    const isRespelt = typeof refused === 'string' && typeof part.value !== 'string';
    return isRespelt && validator.violations(node, part.read(refused)).length === 0 ? undefined : refused;
  }

  const varying = new Set<string>();
  const refused = refusedWhen((path) => Boolean(varying.add(path)));
  if (refused === undefined || varying.size === 0) return [];
  const byPath = [...varying].flatMap((path) => {
    const own = refusedWhen((other) => other === path);
    return own === undefined ? [] : [[path, own] as const];
  });

  return (byPath.length > 0 ? byPath : [['', refused] as const]).map(([path, witness]) => {
    const violation = validator.violations(node, witness).find((each) => each.path === path);
    const text = stringifyJson(witness);
    const sent = typeof witness !== 'object' && text.length <= LONGEST_SHOWN ? text : 'one that';
    const reason = violation ? `, such as ${sent}${sent === text ? ', which' : ''} ${violation.problem}` : '';
    return {
      rule: 'request-narrowed',
      path: part.name === undefined ? path : childPath('', part.name),
      detail: `${path ? `${path} in ` : ''}${part.title} varies, and some of its values no longer fit${reason}`,
      writerPlace: violation?.place ?? node.spot.place,
    };
  });
}

/** Many interactions call one operation. */
const twinsByNode = new WeakMap<SchemaNode, WeakMap<SchemaNode, Map<SchemaNode, SchemaNode>>>();

function twinsOf(node: SchemaNode, before: SchemaNode): Map<SchemaNode, SchemaNode> {
  const byBefore = twinsByNode.get(node) ?? new WeakMap<SchemaNode, Map<SchemaNode, SchemaNode>>();
  const twins = byBefore.get(before) ?? findTwins(node, before);
  twinsByNode.set(node, byBefore.set(before, twins));
  return twins;
}

function subtypeOf(node: SchemaNode, example: Json): SchemaNode {
  const { property = '', subtypes = [] } = inheritedChoice(node) ?? {};
  const tag = isJsonObject(example) ? example[property] : undefined;
  return [...subtypes].find(([, tags]) => tags.some((each) => each === tag))?.[0] ?? node;
}

function readOnlyNames(roots: SchemaNode[]): Set<string> {
  const properties = roots
    .flatMap((root) => root.reach(({ children }) => children))
    .flatMap(({ keywords }) => [...keywords.properties]);
  return new Set(properties.filter(([, node]) => node.isMarked('readOnly')).map(([name]) => name));
}
