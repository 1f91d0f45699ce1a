import {
  isJsonObject,
  type Json,
  type JsonObject,
  type PublishReceipt,
  parseAsWritten,
  parseJson,
  ReadsetError,
} from '@readset/contract';
import { addTag } from '../../storage/pact/tags';
import { publish } from '../../storage/publishing/publish';
import { readPublication } from '../../storage/publishing/read-publication';
import type { Store } from '../../storage/store';
import { requireVersion } from '../../storage/versions';
import { savePactFile } from './pact-files';

export interface PactPublication {
  application: string;
  version: string;
  branch?: string;
  tags?: string[];
  /** Each with the provider that the request says it is for. */
  pacts: { provider: string; text: string }[];
}

export async function publishPacts(
  store: Store,
  { pacts, tags = [], ...version }: PactPublication,
): Promise<PublishReceipt> {
  const files = pacts.map(({ provider, text }) => ({
    provider,
    file: fileOf(parseJson(text, `the pact with ${provider}`), version.application, provider),
    asWritten: fileOf(parseAsWritten(text), version.application, provider),
  }));
  const publication = readPublication({ ...version, contracts: files.map(({ file }) => file) });
  return store.write(async (session) => {
    const receipt = await publish(session, publication, { piecemeal: true });
    for (const { producer, hash } of receipt.contracts) {
      const [only, ...others] = files.filter(({ provider }) => provider === producer);
      if (only && others.length === 0) await savePactFile(session, hash, only.asWritten);
    }
    for (const tag of tags) await addTag(session, await requireVersion(session, version), tag);
    return receipt;
  });
}

/** A pact may leave its two names to the request, but may not contradict it. */
function fileOf(document: Json, consumer: string, provider: string): JsonObject {
  if (!isJsonObject(document)) throw new ReadsetError('bad-input', 'A pact must be a JSON object.');
  const { _links, _embedded, createdAt: _createdAt, ...content } = document;
  const file: JsonObject = { consumer: { name: consumer }, provider: { name: provider }, ...content };
  if (isJsonObject(file.provider) && file.provider.name === provider) return file;
  throw new ReadsetError('bad-input', `The pact is published for the provider "${provider}", but names another.`);
}
