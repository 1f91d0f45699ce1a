import type { RegistrySchema } from '@readset/contract';
import { registryFormOf } from '@readset/schema';
import type { Response } from 'express';
import { sendText } from '../../server/send-json';
import type { Session } from '../../storage/session';
import { requireSchema, sourceOf, type StoredSchema } from '../storage/stored-schemas';
import type { StoredVersion } from '../storage/subject-versions';
import { CONTENT_TYPE } from './endpoint';
import type { RegistryCall } from './registry-call';

export async function schemaBody(
  session: Session,
  { id, guid, content }: StoredSchema,
  call: RegistryCall,
): Promise<RegistrySchema & { guid?: string }> {
  const form = registryFormOf(content.schemaType ?? 'AVRO');
  const format = call.text('format')?.toLowerCase();
  const reformat = format === 'serialized' || format === 'resolved' ? form.formats?.[format] : undefined;
  const schema = reformat ? reformat(await sourceOf(session, content, `schema ${id}`)) : content.schema;
  return { ...(call.takesGuid && { guid }), ...content, schema };
}

export async function versionBody(
  session: Session,
  { subject, version, id }: StoredVersion,
  call: RegistryCall,
): Promise<RegistrySchema & Omit<StoredVersion, 'deleted'>> {
  return { subject, version, id, ...(await schemaBody(session, await requireSchema(session, id), call)) };
}

/** The schema's own text, not a JSON string that holds it. */
export function sendBare(response: Response, { schema }: RegistrySchema): void {
  sendText(response, 200, schema, CONTENT_TYPE);
}
