import { checkName } from './check-name';
import { insertRows } from './insert-rows';
import type { Session } from './session';
import type { LabelKind, VersionRow } from './tables';

export interface Label {
  kind: LabelKind;
  name: string;
}

/** Puts a version on a branch, or tags it. Returns whether that is new: running an old build again moves no head. */
export async function addLabel(session: Session, { id, application }: VersionRow, label: Label): Promise<boolean> {
  checkName(label.kind, label.name);
  const position = ((await labelHead(session, application, label))?.position ?? 0) + 1;
  const added = await insertRows(session, 'labels', [{ application, ...label, version_id: id, position }]);
  if (added > 0 && label.kind === 'branch') {
    await session.db.updateTable('versions').set({ branched: 1 }).where('id', '=', id).execute();
  }
  return added > 0;
}

/** The version that joined the branch, or got the tag, last. */
export function labelHead(
  { db }: Session,
  application: string,
  { kind, name }: Label,
): Promise<(VersionRow & { position: number }) | undefined> {
  return db
    .selectFrom('labels')
    .innerJoin('versions', 'versions.id', 'labels.version_id')
    .selectAll('versions')
    .select('labels.position')
    .where('labels.application', '=', application)
    .where('labels.kind', '=', kind)
    .where('labels.name', '=', name)
    .orderBy('labels.position', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function labelsOf({ db }: Session, versionId: number, kind: LabelKind): Promise<string[]> {
  const rows = await db
    .selectFrom('labels')
    .select('name')
    .where('version_id', '=', versionId)
    .where('kind', '=', kind)
    .execute();
  return rows.map(({ name }) => name).sort();
}
