import { isJsonObject, type Json } from '../json';

/**
 * What a contract file was recorded from, stored as its `metadata.readset`. It is no part of the contract's content,
 * so that a change of source which reads the same fields keeps its replays.
 */
export interface Provenance {
  testFile: string;
  /** The hash of each file that read the payload or that the test imports, by its path in the consumer's project. */
  sources: Record<string, string>;
}

export function provenanceOf(document: Json): Provenance | undefined {
  const stored = isJsonObject(document) && isJsonObject(document.metadata) && document.metadata.readset;
  const isSound = isJsonObject(stored) && typeof stored.testFile === 'string' && isJsonObject(stored.sources);
  return isSound ? (stored as unknown as Provenance) : undefined;
}
