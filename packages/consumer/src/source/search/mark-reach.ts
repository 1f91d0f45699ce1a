import { EACH_ITEM, EACH_VALUE, type PathStep } from '@readset/contract';
import type { FieldNode } from '../../recording/field-node';
import { COMPUTED } from '../file-scan';
import type { Reach, Spot } from './reach-of';

const locationOf = ({ file, line }: Spot): string => `${file}:${line}`;

function mayHold(node: FieldNode, kind: 'object' | 'array'): boolean {
  return node.kinds.length === 0 || node.kinds.includes(kind);
}

/** The step that stands for all of a list's items or a map's values. */
function anyKeyOf(node: FieldNode): PathStep {
  if (node.kinds.includes('array')) return EACH_ITEM;
  const [key = COMPUTED] = node.hasEntries ? node.children.keys() : [];
  return key;
}

/** The node of a part, unless the example shows that the payload has no such part. */
export function nodeAt(root: FieldNode, part: PathStep[]): FieldNode | undefined {
  let node = root;
  for (const given of part) {
    const step = given === COMPUTED ? anyKeyOf(node) : given;
    const isOpen = (step === COMPUTED || step === EACH_VALUE) && !node.isMap;
    if (isOpen || node.ignored || !mayHold(node, step === EACH_ITEM ? 'array' : 'object')) return undefined;
    node = node.child(step);
  }
  return node.ignored ? undefined : node;
}

function markNamed(node: FieldNode, names: Map<string, Spot>): void {
  const untested = node.maybe?.reason === 'untested-code' && node.read === undefined ? node.maybe : undefined;
  for (const [step, child] of node.children) {
    if (child.ignored || !child.inExample) continue;
    const spot = typeof step === 'string' ? names.get(step) : undefined;
    const location = typeof step === 'string' ? spot && locationOf(spot) : untested?.location;
    if (location !== undefined && !child.used) child.suspect('untested-code', location);
    if (child.used || step === EACH_ITEM) markNamed(child, names);
  }
  // Nothing names its fields, so the untested code can only be using it whole.
  if (untested && node.kinds.includes('object') && ![...node.children.values()].some((child) => child.used)) {
    node.suspect('copied', untested.location);
  }
}

/**
 * Marks the fields that untested code may read, and returns the names that it may read from any part. `yielded` has the
 * only names that the decoder can yield.
 */
export function markReach(root: FieldNode, reach: Reach, yielded?: Set<string>): Map<string, Spot> {
  const names = new Map(reach.names);
  if (names.size + reach.fields.length + reach.copies.length === 0) return names;
  for (const { part, name, at } of reach.fields) {
    const parent = nodeAt(root, part);
    const field = parent?.find(name);
    if (field?.read !== undefined || field?.ignored) continue;
    if (!field?.inExample && (name === 'length' || yielded?.has(name) === false)) continue;
    // The code may take a way that the example doesn't have, such as a union's wrapper or a computed key.
    const shown = part.at(-1) === EACH_ITEM ? nodeAt(root, part.slice(0, -1)) : parent;
    const isAstray = parent ? !shown?.inExample : part.includes(COMPUTED);
    if (isAstray) names.set(name, names.get(name) ?? at);
    else if (parent && mayHold(parent, 'object')) parent.child(name).suspect('untested-code', locationOf(at));
  }
  for (const { part, isByKey, at } of reach.copies) {
    const node = nodeAt(root, part);
    if (!node || (isByKey && node.hasEntries)) continue;
    const hasParts = node.kinds.includes('object') || (!isByKey && node.kinds.includes('array'));
    if (hasParts || (!root.inExample && part.at(-1) !== 'length')) node.suspect('copied', locationOf(at));
  }
  for (const name of names.keys()) if (yielded?.has(name) === false) names.delete(name);
  markNamed(root, root.inEitherSpelling(names));
  return names;
}
