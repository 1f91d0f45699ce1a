import {
  type ConsumerContract,
  contractHash,
  limits,
  type Offer,
  pactDocument,
  parseJson,
  parsePact,
  ReadsetError,
  stringifyJson,
} from '@readset/contract';
import { insertRows } from './insert-rows';
import type { Session } from './session';

type ContentTable = 'contracts' | 'offers';

/** Returns its hash. */
export async function saveContract(session: Session, contract: ConsumerContract): Promise<string> {
  const { consumer, producer } = contract;
  const document = stringifyJson(pactDocument(contract));
  // Shards can add up to more than a replay could fetch.
  if (Buffer.byteLength(document) > limits.answerBytes) {
    throw new ReadsetError(
      'over-limit',
      `With all its shards, the contract of ${consumer} with ${producer} is larger than the limit of ${limits.answerBytes >> 20} MiB. Give it fewer interactions, or smaller schemas.`,
    );
  }
  const hash = contractHash(contract);
  await insertRows(session, 'contracts', [{ hash, consumer, producer, document }]);
  return hash;
}

export async function saveOffer(session: Session, hash: string, offer: Offer): Promise<void> {
  await insertRows(session, 'offers', [{ hash, producer: offer.producer, document: stringifyJson(offer) }]);
}

/** The stored JSON text. A contract's is a Pact V4 document. */
export async function documentText({ db }: Session, table: ContentTable, hash: string): Promise<string> {
  const row = await db.selectFrom(table).select('document').where('hash', '=', hash).executeTakeFirst();
  if (row) return row.document;
  throw new ReadsetError('unknown-name', `None of the broker's ${table} has the hash "${hash}". Publish it first.`);
}

export function loadContract(session: Session, hash: string): Promise<ConsumerContract> {
  return load(session, 'contracts', hash, (text) => parsePact(parseJson(text, hash), hash));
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
