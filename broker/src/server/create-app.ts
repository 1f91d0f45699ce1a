import { ReadsetError } from '@readset/contract';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import type { Guard } from './access-guard';
import type { Face, Failure, Route } from './face';
import { failureOf } from './failure-of';
import { readBody } from './read-body';
import type { Telemetry } from './telemetry';

type Serve = (request: Request, response: Response, handle: Route['handle']) => Promise<void>;

/** Each route is one function on one router, with no middleware before it, which keeps look-ups near bare Express. */
export function createApp(faces: Face[], guard: Guard, telemetry: Telemetry): Express {
  const app = express().disable('x-powered-by').disable('etag');

  function server(face: Face, { method, path, access }: { method: string } & Pick<Route, 'path' | 'access'>): Serve {
    const observe = telemetry.observer({ face: face.name, method: method.toUpperCase(), route: path });
    const takesBody = ['post', 'put', 'patch'].includes(method);
    return async (request, response, handle) => {
      const startedAt = performance.now();
      let failure: Failure | undefined;
      try {
        guard(request, access);
        if (takesBody) request.body = await readBody(request, response);
        await handle(request as Request<Record<string, string>>, response);
      } catch (error) {
        failure = failureOf(error);
        if (response.headersSent) response.destroy();
        else face.sendFailure(withChallenge(response, failure), failure);
      }
      observe(request, response, startedAt, failure);
    };
  }

  for (const face of faces) {
    for (const route of face.routes) {
      const serve = server(face, route);
      const handle = route.handle.bind(route);
      app[route.method](route.path, (request, response, next) =>
        route.when?.(request) === false ? next() : serve(request, response, handle),
      );
    }
  }

  const strays = faces.map((face) => ({ face, serve: server(face, { method: 'any', path: 'none', access: 'read' }) }));
  const refuse = (error: unknown, request: Request, response: Response): unknown =>
    strays.find(({ face }) => face.owns(request))?.serve(request, response, () => Promise.reject(error));
  app.use((request, response) => refuse(notServed(request), request, response));
  app.use((error: unknown, request: Request, response: Response, _next: NextFunction) =>
    refuse(error, request, response),
  );
  return app;
}

/** Browsers prompt for Basic, and some clients send credentials only once they are challenged. */
function withChallenge(response: Response, { status }: Failure): Response {
  return status === 401 ? response.setHeader('www-authenticate', 'Basic realm="Readset", charset="UTF-8"') : response;
}

function notServed({ method, path }: Request): ReadsetError {
  return new ReadsetError(
    'unknown-name',
    `The broker does not serve ${method} ${path.slice(0, 200)}. Check the URL and its base path.`,
  );
}
