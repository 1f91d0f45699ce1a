import type { Route } from '../server/face';
import type { Session } from '../storage/session';
import type { Store } from '../storage/store';
import type { Links } from './links';

export interface Call<Parameter extends string = string> {
  /** A `*name` in the path takes slashes too, since Pact's clients don't escape them. */
  params: Record<Parameter, string>;
  query: URLSearchParams;
  body: unknown;
  bodyText: string;
  links: Links;
  /** The URL that was asked for, without its query. */
  self: { href: string };
}

export interface Reply {
  status: number;
  body?: object;
}

export interface Endpoint extends Omit<Route, 'handle'> {
  answer: (store: Store, call: Call) => Promise<Reply>;
}

type Work<Parameter extends string, Result> = (session: Session, call: Call<Parameter>) => Promise<Result>;

export function reading<Parameter extends string>(path: string, work: Work<Parameter, object>): Endpoint {
  return {
    method: 'get',
    path,
    access: 'read',
    answer: async (store, call) => ({ status: 200, body: await store.read((session) => work(session, call)) }),
  };
}

export function writing<Parameter extends string>(
  method: Route['method'],
  path: string,
  work: Work<Parameter, Reply>,
): Endpoint {
  return { method, path, access: 'write', answer: (store, call) => store.write((session) => work(session, call)) };
}
