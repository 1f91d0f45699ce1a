import type { JsonObject } from '@readset/contract';

/** Specification, "Logical Types". A decimal's precision is left out, since it does not change what the bytes say. */
export function logicalMeaning(node: JsonObject): { meaning?: string; scale?: number } {
  if (typeof node.logicalType !== 'string') return {};
  if (node.logicalType !== 'decimal') return { meaning: node.logicalType };
  const scale = Number(node.scale ?? 0);
  return { meaning: `decimal with scale ${scale}`, scale };
}
