import { labelHead } from '../labels';
import type { Session } from '../session';

/** The branch that was named as the main one, or else whichever of `main` and `master` has the later head. */
export async function mainBranchOf(session: Session, application: string): Promise<string> {
  const named = await session.db
    .selectFrom('applications')
    .select('main_branch')
    .where('name', '=', application)
    .executeTakeFirst();
  if (named?.main_branch) return named.main_branch;
  const headOf = async (name: string): Promise<number> =>
    (await labelHead(session, application, { kind: 'branch', name }))?.id ?? 0;
  return (await headOf('master')) > (await headOf('main')) ? 'master' : 'main';
}
