import { type JsonObject, packPact } from '@readset/contract';
import { stringify } from 'lossless-json';
import { documentText } from '../../storage/content';
import { insertRows } from '../../storage/insert-rows';
import type { Session } from '../../storage/session';

export async function savePactFile(session: Session, hash: string, file: JsonObject): Promise<void> {
  await insertRows(session, 'pact_files', [{ contract_hash: hash, document: stringify(packPact(file)) as string }]);
}

/** As a client of Pact's published it, or else in version 4. It is packed. */
export async function pactFileText(session: Session, hash: string): Promise<string> {
  const file = await session.db
    .selectFrom('pact_files')
    .select('document')
    .where('contract_hash', '=', hash)
    .executeTakeFirst();
  return file?.document ?? documentText(session, 'contracts', hash);
}
