import { ReadsetError, unknownName } from '@readset/contract';
import { checkName } from './check-name';
import type { Session } from './session';

const BUILT_IN = ['production', 'test'];

export async function environmentNames({ db }: Session): Promise<string[]> {
  const rows = await db.selectFrom('environments').select('name').execute();
  return [...BUILT_IN, ...rows.map(({ name }) => name).sort()];
}

export async function requireEnvironment(session: Session, name: string): Promise<void> {
  const known = await environmentNames(session);
  if (!known.includes(name)) throw unknownName('environment', name, known);
}

/** Returns whether it is new. */
export async function createEnvironment(session: Session, name: string): Promise<boolean> {
  checkName('environment', name);
  const twin = (await environmentNames(session)).find((known) => known.toLowerCase() === name.toLowerCase());
  if (twin === name) return false;
  // An empty twin of a real environment would say yes to anything.
  if (twin)
    throw new ReadsetError('conflict', `"${name}" differs from the environment "${twin}" only in case. Use that one.`);
  await session.db.insertInto('environments').values({ name }).execute();
  return true;
}
