import { ReadsetError } from '@readset/contract';
import type { Label } from '../labels';
import type { Session } from '../session';

/** Takes a branch or a tag off one version, or off them all. The versions stay. */
export async function removeLabel(
  { db }: Session,
  application: string,
  label: Label,
  versionId?: number,
): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('labels')
    .where((eb) => eb.and({ application, ...label, version_id: versionId }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) return;
  const owner = versionId === undefined ? application : `That version of ${application}`;
  throw new ReadsetError('unknown-name', `${owner} has no ${label.kind} named "${label.name}".`);
}
