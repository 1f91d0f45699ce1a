import type { ApplicationVersion } from '@readset/contract';
import type { Session } from './session';
import { findVersion } from './versions';

const START_OF_COMMIT = /^[\da-f]{7,}$/;
const COMMIT = /^[\da-f]{40,}$/;

/** As in git, the start of a commit hash stands for the one version that has it. A version of that very name wins. */
export async function withFullCommit(session: Session, wanted: ApplicationVersion): Promise<ApplicationVersion> {
  if (!START_OF_COMMIT.test(wanted.version) || (await findVersion(session, wanted))) return wanted;
  const rows = await session.db
    .selectFrom('versions')
    .select('name')
    .where('application', '=', wanted.application)
    .where('name', 'like', `${wanted.version}%`)
    .execute();
  const [only, ...others] = rows.filter(({ name }) => COMMIT.test(name));
  return only && others.length === 0 ? { ...wanted, version: only.name } : wanted;
}
