import type { Face, Route } from '../server/face';
import { sendJson } from '../server/send-json';
import type { Store } from '../storage/store';
import { RegistryError } from './registry-error';
import { COMPATIBILITY_ENDPOINTS } from './routes/compatibility-endpoints';
import { CONTENT_TYPE, routeOf } from './routes/endpoint';
import { schemaById } from './routes/schema-by-id';
import { SCHEMA_ENDPOINTS } from './routes/schema-endpoints';
import { SETTING_ENDPOINTS } from './routes/setting-endpoints';
import { SUBJECT_ENDPOINTS } from './routes/subject-endpoints';

/** The roots of Confluent's API, served or not. */
const ROOTS = /^\/(schemas|subjects|compatibility|config|mode|contexts|associations|exporters|dek-registry|v1)(\/|$)/;

/** The Confluent Schema Registry API. */
export function registryFace(store: Store): Face {
  const byId = schemaById(store);
  const forgetting = (route: Route): Route => ({
    ...route,
    async handle(request, response) {
      await route.handle(request, response);
      byId.forget();
    },
  });
  const routes = [...SCHEMA_ENDPOINTS, ...SUBJECT_ENDPOINTS, ...COMPATIBILITY_ENDPOINTS, ...SETTING_ENDPOINTS]
    .map((endpoint) => routeOf(store, endpoint))
    .map((route) => (route.method === 'delete' ? forgetting(route) : route));
  return {
    name: 'registry',
    routes: [byId.route, ...routes],
    owns: ({ path }) => ROOTS.test(path),
    sendFailure(response, { status, message, error }) {
      const code = error instanceof RegistryError ? error.errorCode : status;
      sendJson(response, status, { error_code: code, message }, CONTENT_TYPE);
    },
  };
}
