import { followReferences, type RegistrySchema, type SchemaSource } from '@readset/contract';
import { insertRows } from '../../storage/insert-rows';
import type { Session } from '../../storage/session';
import { RegistryError } from '../registry-error';
import type { RegistryTables } from './registry-tables';
import { requireVersion } from './subject-versions';

export interface HashedSchema {
  guid: string;
  fingerprint: string;
  content: RegistrySchema;
}

export interface StoredSchema extends HashedSchema {
  id: number;
}

/** Oldest first. */
export async function findSchemas(
  { db }: Session,
  column: Exclude<keyof RegistryTables['registry_schemas'], 'document'>,
  value: string | number,
): Promise<StoredSchema[]> {
  const rows = await db.selectFrom('registry_schemas').selectAll().where(column, '=', value).orderBy('id').execute();
  return rows.flatMap(({ document, ...row }) =>
    document === null ? [] : [{ ...row, content: JSON.parse(document) as RegistrySchema }],
  );
}

export async function requireSchema(session: Session, key: number | { guid: string }): Promise<StoredSchema> {
  const [column, value] = typeof key === 'number' ? (['id', key] as const) : (['guid', key.guid] as const);
  const [schema] = await findSchemas(session, column, value);
  if (!schema) throw new RegistryError('schema-not-found', `Schema ${value} not found.`);
  return schema;
}

/** With all that it refers to. A version can't be removed while it is referred to, so this never changes. */
export function sourceOf(session: Session, content: RegistrySchema, shownAs: string): Promise<SchemaSource> {
  return followReferences(content, shownAs, async ({ subject, version }) => {
    const { id } = await requireVersion(session, subject, version, 'all');
    return (await requireSchema(session, id)).content;
  });
}

/** False when the id is, or ever was, taken. */
export async function addSchema(session: Session, { id, guid, fingerprint, content }: StoredSchema): Promise<boolean> {
  const row = { id, guid, fingerprint, document: JSON.stringify(content) };
  if ((await insertRows(session, 'registry_schemas', [row])) === 0) return false;
  const references = (content.references ?? []).map(({ subject, version }) => ({ subject, version, schema_id: id }));
  await insertRows(session, 'registry_references', references);
  return true;
}

export async function emptySchema({ db }: Session, id: number): Promise<void> {
  await db.updateTable('registry_schemas').set({ document: null }).where('id', '=', id).execute();
  await db.deleteFrom('registry_references').where('schema_id', '=', id).execute();
}
