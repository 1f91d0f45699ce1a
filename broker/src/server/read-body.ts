import { promisify } from 'node:util';
import { type Json, limits, parseJson } from '@readset/contract';
import { type Request, type Response, text } from 'express';

/** A page from another origin can send none of these without the browser asking first, which the broker refuses. */
const JSON_TYPES = ['json', '+json', 'application/octet-stream'];

const readText = promisify(text({ type: () => true, limit: limits.requestBytes }));

/** Undefined when there is no body. Its text stays in `response.locals.bodyText`, since parsing turns `100.0` into `100`. */
export async function readBody(request: Request, response: Response): Promise<Json | undefined> {
  await readText(request, response);
  if (!request.body) return undefined;
  if (!request.is(JSON_TYPES)) {
    throw Object.assign(new Error('send it as JSON, with the header Content-Type: application/json'), { status: 415 });
  }
  response.locals.bodyText = request.body;
  return parseJson(request.body as string, 'request body');
}
