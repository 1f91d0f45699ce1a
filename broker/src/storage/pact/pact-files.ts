import { type JsonObject, packPact, stringifyJson } from '@readset/contract';
import { loadPactDocument, parseStoredPact } from '../content';
import { insertRows } from '../insert-rows';
import type { Session } from '../session';

export async function savePactFile(session: Session, hash: string, document: JsonObject): Promise<void> {
  await insertRows(session, 'pact_files', [{ contract_hash: hash, document: stringifyJson(packPact(document)) }]);
}

/** As a client of Pact's published it, or else in version 4. */
export async function loadPactFile(session: Session, hash: string): Promise<JsonObject> {
  const file = await session.db
    .selectFrom('pact_files')
    .select('document')
    .where('contract_hash', '=', hash)
    .executeTakeFirst();
  return file ? parseStoredPact(file.document, hash) : loadPactDocument(session, hash);
}
