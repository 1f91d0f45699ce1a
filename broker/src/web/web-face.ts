import type { Request, Response } from 'express';
import type { Face, Route } from '../server/face';
import { publicRoot } from '../server/public-root';
import { sqlFleet } from '../storage/fleet/sql-fleet';
import type { Store } from '../storage/store';
import { applicationPage } from './application/application-page';
import { badge } from './application/badge';
import { failurePage } from './failure-page';
import { dropPage } from './fields/drop-page';
import { fieldsPage } from './fields/fields-page';
import { homePage } from './home/home-page';
import type { Page, Visit } from './page';
import { LOGO, layout } from './parts/layout';
import { STYLESHEET } from './styles/stylesheet';

/** The pages have no script at all. */
const POLICY =
  "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'";

const SVG = 'image/svg+xml';

/** The pages for people. */
export function webFace(store: Store): Face {
  const visit = <T>(request: Request<Record<string, string>>, render: (visit: Visit) => Promise<T>): Promise<T> => {
    const given = Object.entries(request.query).map(([key, value]) => [key, [value].flat().at(-1) || undefined]);
    const asked = {
      name: request.params.name ?? '',
      query: Object.fromEntries(given),
      origin: publicRoot(request.headers),
    };
    return store.read((session) => render({ ...asked, session, fleet: sqlFleet(session) }));
  };
  const page = (path: string, render: (visit: Visit) => Promise<Page>): Route =>
    route(path, async (request, response) => sendPage(response, await visit(request, render)));

  return {
    name: 'web',
    routes: [
      // The Pact face comes first, and takes the root from a request that asks for JSON or HAL.
      page('/', homePage),
      page('/ui', homePage),
      page('/ui/applications/:name', applicationPage),
      page('/ui/producers/:name/fields', fieldsPage),
      page('/ui/producers/:name/can-i-drop', dropPage),
      route('/ui/applications/:name/badge.svg', async (request, response) =>
        send(response, SVG, (await visit(request, badge)).markup),
      ),
      route('/ui/icon.svg', (_request, response) => send(response, SVG, LOGO.markup, 'private, max-age=86400')),
      route('/ui/style.css', (_request, response) =>
        send(response, 'text/css', STYLESHEET.text, 'private, max-age=31536000, immutable'),
      ),
    ],
    owns: ({ path, headers }) => /^\/ui(\/|$)/.test(path) || headers['sec-fetch-dest'] === 'document',
    sendFailure: (response, failure) => sendPage(response.status(failure.status), failurePage(failure)),
  };
}

function route(path: string, handle: Route['handle']): Route {
  return { method: 'get', path, access: 'read', handle };
}

function sendPage(response: Response, page: Page): void {
  send(response.vary('accept'), 'text/html', layout(page, response.req.originalUrl).markup);
}

function send(response: Response, type: string, body: string, caching = 'no-store'): void {
  response
    .set({
      'content-type': `${type}; charset=utf-8`,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'cache-control': caching,
    })
    .end(body);
}
