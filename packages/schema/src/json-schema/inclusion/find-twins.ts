import { posix } from 'node:path';
import { SchemaNode } from '../schema-node';

/**
 * Maps each of the reader's schemas to the writer's at the same position, where nothing at or beneath them differs.
 * Most of a schema is the same from one version to the next, and so needs no reasoning.
 */
export function findTwins(reader: SchemaNode, writer: SchemaNode): Map<SchemaNode, SchemaNode> {
  const writers = new Map(writer.reach(({ children }) => children).map((node) => [positionOf(node), node]));
  const counterparts = new Map(
    reader.reach(({ children }) => children).map((node) => [node, writers.get(positionOf(node))]),
  );
  const twins = new Map<SchemaNode, SchemaNode>();
  const parents = new Map<SchemaNode, SchemaNode[]>();
  const changed = new Set<SchemaNode>();
  for (const [node, twin] of counterparts) {
    if (twin && isAlike(node.keywords, twin.keywords, counterparts)) twins.set(node, twin);
    else changed.add(node);
    for (const child of node.children) {
      if (!parents.has(child)) parents.set(child, []);
      parents.get(child)?.push(node);
    }
  }
  for (const node of changed) {
    twins.delete(node);
    for (const parent of parents.get(node) ?? []) changed.add(parent);
  }
  return twins;
}

function positionOf({ spot, graph }: SchemaNode): string {
  const [file, main] = [spot.place.file, graph.main.place.file];
  return `${file === main ? '' : posix.relative(posix.dirname(main), file)}#${spot.pointer}`;
}

/** Whether two sets of keywords are equal, taking each of the reader's schemas for its counterpart. */
function isAlike(ours: unknown, theirs: unknown, counterparts: Map<SchemaNode, SchemaNode | undefined>): boolean {
  if (ours instanceof SchemaNode) return theirs !== undefined && counterparts.get(ours) === theirs;
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return ours === theirs;
  if (ours instanceof Map && theirs instanceof Map) {
    return ours.size === theirs.size && [...ours].every(([key, own]) => isAlike(own, theirs.get(key), counterparts));
  }
  const keys = Object.keys(ours);
  if (Array.isArray(ours) !== Array.isArray(theirs) || keys.length !== Object.keys(theirs).length) return false;
  return keys.every(
    (key) => Object.hasOwn(theirs, key) && isAlike(Reflect.get(ours, key), Reflect.get(theirs, key), counterparts),
  );
}
