import type { Endpoint } from './endpoint';
import { errorReply } from './error-reply';

const NO_WEBHOOKS =
  "Readset's broker has no webhooks, since it makes no outgoing request. Publish the provider's schemas, so that a new pact is judged at once, or verify on a schedule.";
const NO_DELETING = 'What is published or recorded stays. Remove old versions with readset prune.';
const NO_MERGING =
  'A published pact never changes, so nothing can be merged into it. Publish all of its files at once, or use readset publish --shard.';

/** Not 404, which a client takes to mean that the thing is gone already, and reports as a success. */
function refusing(method: Endpoint['method'], path: string, why: string): Endpoint {
  const access = method === 'get' ? 'read' : 'write';
  return { method, path, access, answer: async () => errorReply(405, why) };
}

export const UNSERVED_ENDPOINTS: Endpoint[] = [
  ...(['get', 'post', 'put', 'delete'] as const).map((method) => refusing(method, '/webhooks{/*rest}', NO_WEBHOOKS)),
  ...['pacts', 'pacticipants', 'environments', 'integrations'].map((kind) =>
    refusing('delete', `/${kind}{/*rest}`, NO_DELETING),
  ),
  refusing('patch', '/pacts/*rest', NO_MERGING),
];
