import { type JsonObject, parsePact } from '@readset/contract';
import type { PublishedPact } from '../../storage/pact/find-pacts';
import { loadPactFile } from '../../storage/pact/pact-files';
import type { Session } from '../../storage/session';
import type { Links } from '../links';
import { interactionId } from './interaction-id';
import type { PactContent } from './require-pact';

/** The pact file itself, with the links that a verifier follows to publish its results. */
export async function pactResource(session: Session, links: Links, pact: PactContent | PublishedPact): Promise<object> {
  const { consumer, provider } = pact;
  const content = links.pactContent(pact);
  const published = 'version' in pact ? pact : undefined;
  return {
    ...withIds(await loadPactFile(session, pact.hash)),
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

function withIds(document: JsonObject): object {
  const contract = parsePact(document, 'a stored pact');
  const ids = contract.interactions.map((interaction) => interactionId(contract, interaction)).values();
  const identified = (list: unknown): object[] | undefined =>
    Array.isArray(list) ? list.map((stored) => ({ ...stored, _id: ids.next().value })) : undefined;
  return { ...document, interactions: identified(document.interactions), messages: identified(document.messages) };
}
