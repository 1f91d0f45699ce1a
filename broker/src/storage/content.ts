import {
  type ConsumerContract,
  type JsonObject,
  type Offer,
  parseJson,
  parsePact,
  ReadsetError,
  stringifyJson,
  unpackPact,
} from '@readset/contract';
import { insertRows } from './insert-rows';
import type { PreparedContract } from './publishing/prepare-contract';
import type { Session } from './session';

type ContentTable = 'contracts' | 'offers';

export async function saveContract(session: Session, { contract, summary, document }: PreparedContract): Promise<void> {
  const { consumer, producer } = contract;
  await insertRows(session, 'contracts', [{ hash: summary.hash, consumer, producer, document }]);
}

export async function saveOffer(session: Session, hash: string, offer: Offer): Promise<void> {
  await insertRows(session, 'offers', [{ hash, producer: offer.producer, document: stringifyJson(offer) }]);
}

/** The contract as a Pact V4 document. */
export async function loadPactDocument(session: Session, hash: string): Promise<JsonObject> {
  return parseStoredPact(await documentText(session, 'contracts', hash), hash);
}

export function parseStoredPact(text: string, hash: string): JsonObject {
  return unpackPact(parseJson(text, hash) as JsonObject);
}

export function loadContract(session: Session, hash: string): Promise<ConsumerContract> {
  return load(session, 'contracts', hash, (text) => parsePact(parseStoredPact(text, hash), hash));
}

export function loadOffer(session: Session, hash: string): Promise<Offer> {
  return load(session, 'offers', hash, (text) => JSON.parse(text) as Offer);
}

async function load<T extends ConsumerContract | Offer>(
  session: Session,
  table: ContentTable,
  hash: string,
  parse: (text: string) => T,
): Promise<T> {
  const known = session.parsed.get(table + hash);
  if (known) return known as T;
  const text = await documentText(session, table, hash);
  const content = parse(text);
  session.parsed.set(table + hash, content, { size: text.length });
  return content;
}

export async function documentText({ db }: Session, table: ContentTable, hash: string): Promise<string> {
  const row = await db.selectFrom(table).select('document').where('hash', '=', hash).executeTakeFirst();
  if (row) return row.document;
  throw new ReadsetError('unknown-name', `None of the broker's ${table} has the hash "${hash}". Publish it first.`);
}
