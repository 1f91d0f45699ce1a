import { LRUCache } from 'lru-cache';
import type { Route } from '../../server/face';
import { sendText } from '../../server/send-json';
import type { Store } from '../../storage/store';
import { requireSchema } from '../storage/stored-schemas';
import { CONTENT_TYPE } from './endpoint';
import { RegistryCall, UNKNOWN_MEMBERS_HEADER } from './registry-call';
import { schemaBody } from './schema-bodies';

const REMEMBERED_CHARACTERS = 16_000_000;
/** What an id means never changes. This only bounds how long a permanent delete on another instance goes unseen. */
const REMEMBERED_MS = 10_000;

/** The one request that every consumer makes, so its answers are kept ready. */
export function schemaById(store: Store): { route: Route; forget(): void } {
  const answers = new LRUCache<string, string>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (text, key) => text.length + key.length,
    ttl: REMEMBERED_MS,
  });
  const route: Route = {
    method: 'get',
    path: '/schemas/ids/:id',
    access: 'read',
    async handle(request, response) {
      const key = `${request.headers[UNKNOWN_MEMBERS_HEADER] === 'true'}${request.url}`;
      let text = answers.get(key);
      if (text === undefined) {
        const call = new RegistryCall(request);
        const body = await store.read(async (session) =>
          schemaBody(session, await requireSchema(session, call.id), call),
        );
        answers.set(key, (text = JSON.stringify(body)));
      }
      sendText(response, 200, text, CONTENT_TYPE);
    },
  };
  return { route, forget: () => answers.clear() };
}
