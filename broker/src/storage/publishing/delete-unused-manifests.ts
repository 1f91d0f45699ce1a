import type { Session } from '../session';

/** Deletes those that no version has: all of them, or only the one with this hash. */
export async function deleteUnusedManifests({ db }: Session, hash?: string): Promise<void> {
  const users = db.selectFrom('versions').select('id');
  const unused = db
    .selectFrom('manifests')
    .select('hash')
    .where((eb) => eb.and({ hash }))
    .where((eb) => eb.not(eb.exists(users.where('manifest_hash', '=', eb.ref('manifests.hash')))));
  await db.deleteFrom('manifest_contracts').where('manifest_hash', 'in', unused).execute();
  await db.deleteFrom('manifests').where('hash', 'in', unused).execute();
}
