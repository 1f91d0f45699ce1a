import { contentHash, type RegistrySchema } from '@readset/contract';
import type { Session } from '../storage/session';
import type { Candidate } from './candidate';
import { findSchemas, type StoredSchema } from './storage/stored-schemas';
import type { StoredVersion } from './storage/subject-versions';

/** `spelling` takes the same text, layout aside; `meaning` the same normal form; `content` that with any references. */
export type Likeness = 'spelling' | 'meaning' | 'content';

/** The stored schemas that count as this one, the likest first. */
export async function schemasLike(session: Session, candidate: Candidate, likeness: Likeness): Promise<StoredSchema[]> {
  const references = referencesOf(candidate.content);
  const isExact = ({ guid }: StoredSchema): boolean => guid === candidate.guid;
  const isLike = (stored: StoredSchema): boolean =>
    likeness === 'content' || (likeness === 'meaning' && referencesOf(stored.content) === references);
  const found = await findSchemas(session, 'fingerprint', candidate.fingerprint);
  return [...found.filter(isExact), ...found.filter((stored) => !isExact(stored) && isLike(stored))];
}

/** The newest of these versions that holds the likest of the schemas. */
export function versionHolding(schemas: StoredSchema[], versions: StoredVersion[]): StoredVersion | undefined {
  return schemas.map((schema) => versions.findLast(({ id }) => id === schema.id)).find(Boolean);
}

function referencesOf({ references = [] }: RegistrySchema): string {
  return references.map(contentHash).sort().join();
}
