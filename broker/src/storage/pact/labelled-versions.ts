import type { Label } from '../labels';
import type { Session } from '../session';
import type { VersionRow } from '../tables';

/** The last to get the label comes first. */
export function labelledVersions({ db }: Session, application: string, { kind, name }: Label): Promise<VersionRow[]> {
  return db
    .selectFrom('labels')
    .innerJoin('versions', 'versions.id', 'labels.version_id')
    .selectAll('versions')
    .where((eb) => eb.and({ 'labels.application': application, 'labels.kind': kind, 'labels.name': name }))
    .orderBy('labels.position', 'desc')
    .execute();
}
