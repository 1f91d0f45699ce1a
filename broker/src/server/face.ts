import type { Request, Response } from 'express';

export type Access = 'none' | 'read' | 'write';

/** One protocol that the broker speaks. */
export interface Face {
  name: string;
  routes: Route[];
  /** Whether a request that no route takes is meant for this face, and so gets an error in its form. */
  owns(request: Request): boolean;
  /** Sends a failure in this protocol's form. */
  sendFailure(response: Response, failure: Failure): void;
}

export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** In Express's syntax, from the root. */
  path: string;
  /** The token that it needs. A question needs `read`, even when it is asked by POST. */
  access: Access;
  /** Leaves other requests to later routes, where two faces share a path. */
  when?(request: Request): boolean;
  /** `request.body` is the parsed JSON, with exact integers, or undefined. It may throw a `ReadsetError`. */
  handle(request: Request<Record<string, string>>, response: Response): void | Promise<void>;
}

export interface Failure {
  status: number;
  /** A `ReadsetError`'s code, or `internal`. */
  code: string;
  /** Fit to show to the caller. */
  message: string;
  /** What was thrown, for a face that has errors of its own. */
  error: unknown;
}
