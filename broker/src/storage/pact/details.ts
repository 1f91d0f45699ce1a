import { type JsonObject, parseJson, stringifyJson } from '@readset/contract';
import type { Session } from '../session';
import type { PactTables } from './pact-tables';

type Subject = Omit<PactTables['pact_details'], 'document'>;

export async function loadDetails({ db }: Session, subject: Subject): Promise<JsonObject> {
  const row = await db
    .selectFrom('pact_details')
    .select('document')
    .where((eb) => eb.and(subject))
    .executeTakeFirst();
  return row ? (parseJson(row.document, subject.name) as JsonObject) : {};
}

/** Details that are not given stay as they were. */
export async function updateDetails(session: Session, subject: Subject, details: object): Promise<void> {
  const given = Object.entries(details).filter(([, value]) => value !== null && value !== undefined);
  const document = stringifyJson({ ...(await loadDetails(session, subject)), ...Object.fromEntries(given) });
  await session.db
    .insertInto('pact_details')
    .values({ ...subject, document })
    .onConflict((conflict) => conflict.columns(['kind', 'name']).doUpdateSet({ document }))
    .execute();
}
