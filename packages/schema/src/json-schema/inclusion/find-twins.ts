import { posix } from 'node:path';
import { discriminatorOf } from '../discriminator-of';
import type { Spot } from '../files/spot';
import type { SchemaGraph } from '../schema-graph';
import { SchemaNode } from '../schema-node';

/**
 * Maps each of the reader's schemas to the writer's at the same position, where nothing at or beneath them differs.
 * Most of a schema is the same from one version to the next, and so needs no reasoning.
 */
export function findTwins(reader: SchemaNode, writer: SchemaNode): Map<SchemaNode, SchemaNode> {
  const writers = new Map(writer.reach(partsOf).map((node) => [node.spot, node]));
  const across = spotsAcross(reader.graph, writer.graph);
  const counterparts = new Map<SchemaNode, SchemaNode | undefined>();
  for (const node of reader.reach(partsOf)) {
    const spot = across(node.spot);
    counterparts.set(node, spot && writers.get(spot));
  }
  const twins = new Map<SchemaNode, SchemaNode>();
  const parents = new Map<SchemaNode, SchemaNode[]>();
  const changed = new Set<SchemaNode>();
  for (const [node, twin] of counterparts) {
    if (twin && isAlike(demandsOf(node), demandsOf(twin), counterparts)) twins.set(node, twin);
    else changed.add(node);
    for (const child of partsOf(node)) {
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

function partsOf(node: SchemaNode): SchemaNode[] {
  const subtypes = discriminatorOf(node)?.subtypes;
  return subtypes ? [...node.children, ...subtypes.keys()] : node.children;
}

function demandsOf(node: SchemaNode): unknown {
  const discriminator = discriminatorOf(node);
  return discriminator ? [node.keywords, discriminator.property, ...discriminator.subtypes] : node.keywords;
}

/** Gives the spot at the same position in the other graph. Files are matched by their way from the main one. */
function spotsAcross(ours: SchemaGraph, theirs: SchemaGraph): (spot: Spot) => Spot | undefined {
  const [ourMain, theirMain] = [ours.main.place.file, theirs.main.place.file];
  const roots = new Map<string, Spot | undefined>([[ourMain, theirs.main]]);
  return function across({ parent, key, place: { file } }): Spot | undefined {
    if (parent) return across(parent)?.get(key);
    if (!roots.has(file)) {
      const path = posix.join(posix.dirname(theirMain), posix.relative(posix.dirname(ourMain), file));
      roots.set(file, theirs.files.texts.has(path) ? theirs.files.root(path) : undefined);
    }
    return roots.get(file);
  };
}

/** Whether two sets of keywords are equal, taking each of the reader's schemas for its counterpart. */
function isAlike(ours: unknown, theirs: unknown, counterparts: Map<SchemaNode, SchemaNode | undefined>): boolean {
  if (ours instanceof SchemaNode) return theirs !== undefined && counterparts.get(ours) === theirs;
  if (ours === theirs) return true;
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return false;
  if (ours instanceof Map && theirs instanceof Map) {
    return ours.size === theirs.size && [...ours].every(([key, own]) => isAlike(own, theirs.get(key), counterparts));
  }
  const keys = Object.keys(ours);
  if (Array.isArray(ours) !== Array.isArray(theirs) || keys.length !== Object.keys(theirs).length) return false;
  return keys.every(
    (key) => Object.hasOwn(theirs, key) && isAlike(Reflect.get(ours, key), Reflect.get(theirs, key), counterparts),
  );
}
