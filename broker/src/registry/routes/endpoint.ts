import type { Response } from 'express';
import type { Access, Route } from '../../server/face';
import { sendJson } from '../../server/send-json';
import type { Session } from '../../storage/session';
import type { Store } from '../../storage/store';
import { RegistryCall } from './registry-call';

export const CONTENT_TYPE = 'application/vnd.schemaregistry.v1+json';

/** A route that is one transaction. */
export interface Endpoint {
  method: Route['method'];
  path: string;
  access: Exclude<Access, 'none'>;
  answer: (session: Session, call: RegistryCall) => Promise<unknown>;
  /** By default the answer is sent as JSON. */
  send?(response: Response, answer: unknown): void;
}

export function routeOf(store: Store, endpoint: Endpoint): Route {
  const { method, path, access } = endpoint;
  return {
    method,
    path,
    access,
    async handle(request, response) {
      const answer = await store[access]((session) => endpoint.answer(session, new RegistryCall(request)));
      if (endpoint.send) endpoint.send(response, answer);
      else sendJson(response, 200, answer, CONTENT_TYPE);
    },
  };
}

export function reading(path: string, answer: Endpoint['answer'], send?: Endpoint['send']): Endpoint {
  return { method: 'get', path, access: 'read', answer, send };
}
