import { sendApiFailure } from '../api/send-api-failure';
import { environmentNames } from '../storage/environments';
import type { Store } from '../storage/store';
import type { Face } from './face';
import { sendJson, sendText } from './send-json';
import type { Telemetry } from './telemetry';

/** `/health` and `/metrics`. It also answers for any path that no other face owns. */
export function operationsFace(store: Store, { registry }: Telemetry): Face {
  return {
    name: 'operations',
    owns: () => true,
    sendFailure: sendApiFailure,
    routes: [
      {
        method: 'get',
        path: '/health',
        access: 'none',
        // It needs no token, so it says nothing of the database but whether it answers.
        handle: (_request, response) =>
          store.read(environmentNames).then(
            () => sendJson(response, 200, { status: 'ok' }),
            () => sendJson(response, 503, { status: 'database-unavailable' }),
          ),
      },
      {
        method: 'get',
        path: '/metrics',
        access: 'read',
        handle: async (_request, response) => sendText(response, 200, await registry.metrics(), registry.contentType),
      },
    ],
  };
}
