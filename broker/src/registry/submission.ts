import { isJsonObject, limits, SCHEMA_TYPES, type SchemaType } from '@readset/contract';
import * as v from 'valibot';
import { validated } from '../server/validated';
import { blaming, RegistryError } from './registry-error';

/** Ids and versions are 32-bit integers, in a record's prefix and to every client. */
export const LAST_NUMBER = 2 ** 31 - 1;

/** Clients write a number that is not set as 0 or -1. */
const Whole = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(LAST_NUMBER));
const Name = v.pipe(v.string(), v.nonEmpty());
const TYPE_NAMES = Object.keys(SCHEMA_TYPES) as SchemaType[];

const SubmissionShape = v.object({
  schema: v.string(),
  schemaType: v.pipe(
    v.nullish(v.string(), ''),
    v.transform((name) => name.toUpperCase() || 'AVRO'),
    v.picklist(TYPE_NAMES),
  ),
  references: v.nullish(
    v.pipe(v.array(v.object({ name: Name, subject: Name, version: Whole })), v.maxLength(limits.filesPerSchema)),
    [],
  ),
  id: v.nullish(Whole, 0),
  version: v.nullish(Whole, 0),
  metadata: v.optional(v.unknown()),
  ruleSet: v.optional(v.unknown()),
});

/** The body of a registration, a look-up or a compatibility check. */
export type Submission = v.InferOutput<typeof SubmissionShape>;

export async function readSubmission(body: unknown): Promise<Submission> {
  const submission = await blaming('invalid-schema', () => validated(SubmissionShape, body));
  if (submission.schema.length > limits.fileBytes) {
    throw new RegistryError('too-large', `The schema is larger than the limit of ${limits.fileBytes >> 20} MiB.`);
  }
  // Dropping a rule in silence could leave a field unencrypted.
  if (!isBlank(submission.metadata) || !isBlank(submission.ruleSet)) {
    throw new RegistryError(
      'not-permitted',
      'This registry keeps no metadata and no rule sets. Send the schema alone.',
    );
  }
  return submission;
}

/** What clients send for a member that is not set. */
export function isBlank(value: unknown): boolean {
  return Array.isArray(value) || isJsonObject(value) ? Object.values(value).every(isBlank) : !value;
}
