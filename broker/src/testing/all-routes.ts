import { facesOf } from '../faces';
import { operationsFace } from '../server/operations-face';
import { Telemetry } from '../server/telemetry';
import type { Store } from '../storage/store';

/** Every route of every face, so that a new one is tested without being listed. Handlers are never called through it. */
export const ALL_ROUTES = [...facesOf({} as Store), operationsFace({} as Store, new Telemetry())].flatMap(
  ({ routes }) => routes.map(({ method, path, access }) => ({ method: method.toUpperCase(), path, access })),
);

export function fillPath(path: string, parameter: () => string): string {
  return path.replace(/[{}]/g, '').replace(/[:*]\w+/g, parameter);
}
