import { hash } from 'node:crypto';
import { ReadsetError } from '@readset/contract';
import { environmentNames } from '../../storage/environments';
import type { Session } from '../../storage/session';

/** Pact's clients know an environment by a UUID. Names never change, so it is made from the name. */
export function environmentUuid(name: string): string {
  return hash('sha256', name).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

export async function environmentWithUuid(session: Session, uuid: string): Promise<string> {
  const name = (await environmentNames(session)).find((known) => environmentUuid(known) === uuid);
  if (name !== undefined) return name;
  throw new ReadsetError('unknown-name', `No environment has the UUID "${uuid}". See list-environments.`);
}
