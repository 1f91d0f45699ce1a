import { PUBLISH_FIRST, ReadsetError, unknownName } from '@readset/contract';
import { checkName } from './check-name';
import { insertRows } from './insert-rows';
import type { Session } from './session';

export async function applicationNames({ db }: Session): Promise<string[]> {
  const rows = await db.selectFrom('applications').select('name').execute();
  return rows.map(({ name }) => name).sort();
}

export async function requireApplication(session: Session, name: string): Promise<void> {
  const found = await session.db.selectFrom('applications').select('name').where('name', '=', name).executeTakeFirst();
  if (!found) throw unknownName('application', name, await applicationNames(session), PUBLISH_FIRST);
}

export async function ensureApplications(session: Session, names: string[]): Promise<void> {
  for (const name of names) {
    checkName('application', name);
    const isNew = (await insertRows(session, 'applications', [{ name, main_branch: null }])) > 0;
    if (isNew && name.includes('@', 1)) {
      throw new ReadsetError(
        'bad-input',
        `An application can't be named "${name}", which commands would read as APP@VERSION. Rename it: only a name's first character may be @, as in @shop/billing.`,
      );
    }
  }
}

/** Returns whether that changed anything. */
export async function nameMainBranch({ db }: Session, application: string, branch: string): Promise<boolean> {
  checkName('branch', branch);
  const { numUpdatedRows } = await db
    .updateTable('applications')
    .set({ main_branch: branch })
    .where('name', '=', application)
    .where('main_branch', 'is distinct from', branch)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
