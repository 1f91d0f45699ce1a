import { contentHash, type RegistrySchema, type SchemaReference, type SchemaSource } from '@readset/contract';
import { parseSchema, registryFormOf } from '@readset/schema';
import type { Session } from '../storage/session';
import { fingerprintOf } from './fingerprint-of';
import { blaming, RegistryError } from './registry-error';
import { type HashedSchema, sourceOf } from './storage/stored-schemas';
import { findVersions, type StoredVersion } from './storage/subject-versions';
import type { Submission } from './submission';

/** A valid schema that someone has submitted. */
export interface Candidate extends HashedSchema {
  source: SchemaSource;
  /** Its spelling says nothing: Avro has one form to a registry, and a descriptor has no text of its own. */
  isNormal: boolean;
}

export async function readCandidate(session: Session, submission: Submission): Promise<Candidate> {
  const { schemaType } = submission;
  const form = registryFormOf(schemaType);
  const references: SchemaReference[] = [];
  const referredIds: number[] = [];
  for (const reference of submission.references) {
    const { id, version } = await referredVersion(session, reference);
    references.push({ ...reference, version });
    referredIds.push(id);
  }
  const contentOf = (schema: string): RegistrySchema => ({
    ...(schemaType !== 'AVRO' && { schemaType }),
    ...(references.length > 0 && { references }),
    schema,
  });

  return blaming('invalid-schema', async () => {
    const text = form.decode(submission.schema);
    const source = await sourceOf(session, contentOf(text), 'new schema');
    parseSchema(source);
    const content = contentOf(form.tidy(text));
    return {
      content,
      source,
      guid: asUuid(contentHash([schemaType, form.spelling(content.schema), references, referredIds])),
      fingerprint: fingerprintOf(schemaType, source),
      isNormal: schemaType === 'AVRO' || text !== submission.schema,
    };
  });
}

async function referredVersion(session: Session, { name, subject, version }: SchemaReference): Promise<StoredVersion> {
  const found = (await findVersions(session, version === -1 ? { subject } : { subject, version }, 'live')).at(-1);
  if (found) return found;
  throw new RegistryError(
    'invalid-schema',
    `Invalid schema: "${name}" refers to version ${version} of subject '${subject}', which is not there. Register it first.`,
  );
}

function asUuid(hash: string): string {
  return hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
