import type { Face, Route } from '../server/face';
import { sendJson } from '../server/send-json';
import { validated } from '../server/validated';
import type { Store } from '../storage/store';
import { ANSWERS } from './answer-shapes';
import { describeApi } from './describe-api';
import { LOOK_UPS } from './look-ups';
import type { Operation } from './operation';
import { QUESTIONS } from './questions';
import { sendApiFailure } from './send-api-failure';
import { WRITES } from './writes';

const OPERATIONS: Operation[] = [
  ...QUESTIONS,
  ...WRITES,
  ...LOOK_UPS,
  {
    id: 'openApi',
    path: '/api/openapi.json',
    summary: 'This description',
    access: 'read',
    answer: ANSWERS.document,
    run: async () => describeApi(OPERATIONS),
  },
];

/** Readset's own JSON API. */
export function apiFace(store: Store): Face {
  const routes = OPERATIONS.map(
    (operation): Route => ({
      method: operation.body ? 'post' : 'get',
      path: operation.path,
      access: operation.access,
      async handle(request, response) {
        const input = operation.body ? validated(operation.body, request.body) : request.params;
        sendJson(response, 200, await operation.run(store, input));
      },
    }),
  );
  return { name: 'api', routes, owns: ({ path }) => /^\/api(\/|$)/.test(path), sendFailure: sendApiFailure };
}
