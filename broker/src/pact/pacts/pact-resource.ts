import { type JsonObject, parseAsWritten, parsePact, unpackPact } from '@readset/contract';
import { parseStoredPact } from '../../storage/content';
import type { PublishedPact } from '../../storage/pact/find-pacts';
import type { Session } from '../../storage/session';
import type { Links } from '../links';
import { interactionId } from './interaction-id';
import { pactFileText } from './pact-files';
import type { PactContent } from './require-pact';

/** The pact file itself, with the links that a verifier follows to publish its results. */
export async function pactResource(session: Session, links: Links, pact: PactContent | PublishedPact): Promise<object> {
  const { consumer, provider } = pact;
  const content = links.pactContent(pact);
  const published = 'version' in pact ? pact : undefined;
  return {
    ...withIds(await pactFileText(session, pact.hash)),
    createdAt: published && new Date(published.publishedAt).toISOString(),
    _links: {
      self: published ? links.pact(published) : content,
      'pb:consumer': links.pacticipant(consumer),
      'pb:provider': links.pacticipant(provider),
      'pb:pact-version': content,
      'pb:publish-verification-results': { href: `${content.href}/verification-results` },
      ...(published && {
        'pb:consumer-version': links.version({ application: consumer, version: published.version }),
        'pb:tag-version': links.to`/pacticipants/${consumer}/versions/${published.version}/tags/{tag}`,
      }),
    },
  };
}

function withIds(text: string): object {
  const contract = parsePact(parseStoredPact(text, 'a stored pact'), 'a stored pact');
  const document = unpackPact(parseAsWritten(text) as JsonObject);
  const ids = contract.interactions.map((interaction) => interactionId(contract, interaction)).values();
  const identified = (list: unknown): object[] | undefined =>
    Array.isArray(list) ? list.map((stored) => ({ ...stored, _id: ids.next().value })) : undefined;
  return { ...document, interactions: identified(document.interactions), messages: identified(document.messages) };
}
