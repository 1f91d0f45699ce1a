import { posix } from 'node:path';
import { SchemaNode } from '../schema-node';

/**
 * Maps each of the reader's schemas to the writer's at the same position, where nothing at or beneath them differs.
 * Most of a schema is the same from one version to the next, and so needs no reasoning.
 */
export function findTwins(reader: SchemaNode, writer: SchemaNode): Map<SchemaNode, SchemaNode> {
  const writers = new Map(writer.reach(({ children }) => children).map((node) => [positionOf(node), node]));
  const twins = new Map<SchemaNode, SchemaNode>();
  const parents = new Map<SchemaNode, SchemaNode[]>();
  const changed = new Set<SchemaNode>();
  for (const node of reader.reach(({ children }) => children)) {
    const twin = writers.get(positionOf(node));
    if (twin && outline(node) === outline(twin)) twins.set(node, twin);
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

function outline(node: SchemaNode): string {
  return JSON.stringify(node.keywords, (_key, value: unknown) => {
    if (value instanceof SchemaNode) return positionOf(value);
    if (value instanceof Map) return [...value];
    return typeof value === 'bigint' ? { $integer: String(value) } : value;
  });
}
