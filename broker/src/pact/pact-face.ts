import type { Request, Response } from 'express';
import { stringify } from 'lossless-json';
import type { Face, Route } from '../server/face';
import { publicRoot } from '../server/public-root';
import { sendText } from '../server/send-json';
import type { Store } from '../storage/store';
import type { Call, Endpoint, Reply } from './endpoint';
import { errorReply } from './error-reply';
import { ENVIRONMENT_ENDPOINTS } from './fleet/environment-endpoints';
import { LABEL_ENDPOINTS } from './fleet/label-endpoints';
import { LIVE_VERSION_ENDPOINTS } from './fleet/live-version-endpoints';
import { PACTICIPANT_ENDPOINTS } from './fleet/pacticipant-endpoints';
import { VERSION_ENDPOINTS } from './fleet/version-endpoints';
import { INDEX } from './index-endpoint';
import { Links } from './links';
import { MATRIX } from './matrix/matrix-endpoint';
import { PACT_ENDPOINTS } from './pacts/pact-endpoints';
import { PUBLISH_ENDPOINTS } from './pacts/publish-endpoints';
import { UNSERVED_ENDPOINTS } from './unserved-endpoints';
import { VERIFICATION_ENDPOINTS } from './verification/verification-endpoints';

/** A version's name may have slashes, so the paths that go on after one come before the version's own. */
const ENDPOINTS: Endpoint[] = [
  INDEX,
  MATRIX,
  ...PUBLISH_ENDPOINTS,
  ...VERIFICATION_ENDPOINTS,
  ...PACT_ENDPOINTS,
  ...ENVIRONMENT_ENDPOINTS,
  ...LIVE_VERSION_ENDPOINTS,
  ...LABEL_ENDPOINTS,
  ...VERSION_ENDPOINTS,
  ...PACTICIPANT_ENDPOINTS,
  ...UNSERVED_ENDPOINTS,
];

const OWN_PATHS =
  /^\/(pacts?|pacticipants|contracts|provider-contracts|matrix|can-i-deploy|environments|(deployed|released)-versions|verification-results|integrations|webhooks|dashboard|groups|labels|diagnostic)(\/|$)/;

/** The Pact Broker's API, as far as Pact's clients use it. */
export function pactFace(store: Store): Face {
  const routes = ENDPOINTS.map(
    ({ answer, ...route }): Route => ({
      ...route,
      handle: async (request, response) => send(response, await answer(store, callOf(request, response))),
    }),
  );
  return {
    name: 'pact',
    routes,
    owns: ({ path }) => OWN_PATHS.test(path),
    sendFailure: (response, { status, message }) => send(response, errorReply(status, message)),
  };
}

function callOf({ params, path, url, headers, body }: Request, { locals }: Response): Call {
  const root = publicRoot(headers);
  return {
    params: Object.fromEntries(Object.entries(params).map(([name, segments]) => [name, [segments].flat().join('/')])),
    query: new URLSearchParams(/\?(.*)/.exec(url)?.[1]),
    body,
    bodyText: locals.bodyText ?? '',
    links: new Links(root),
    self: { href: root + path },
  };
}

function send(response: Response, { status, body }: Reply): void {
  // Verdicts change, and links depend on the request's headers.
  response.setHeader('cache-control', 'no-store');
  if (body) sendText(response, status, stringify(body) as string, 'application/hal+json;charset=utf-8');
  else response.status(status).end();
}
