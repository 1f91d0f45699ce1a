import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { validatorOf } from './producer.mjs';

const fits = (schema, value) => validatorOf(JSON.stringify(schema))(value);

function statusFor({ paths, components, security }, { method, url, headers }, body) {
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const path = Object.keys(paths).find((each) => new RegExp(`^${each.replace(/{\w+}/, '[^/]+')}$`).test(pathname));
  const operation = paths[path]?.[method.toLowerCase()];
  if (!operation) return 404;
  if (security && !headers[components.securitySchemes.key.name]) return 401;
  const given = { query: Object.fromEntries(searchParams), header: headers };
  const isValid = operation.parameters.every(({ in: where, name, required, schema }) => {
    const value = given[where]?.[name];
    return where === 'path' || (value === undefined ? !required : fits(schema, value));
  });
  if (!isValid || (operation.requestBody && !fits(components.schemas.Note, JSON.parse(body)))) return 400;
  return Number(Object.keys(operation.responses)[0]);
}

/** Runs `use(url)` against a server that refuses whatever its OpenAPI file does, and serves `orderBytes()`. */
export async function withApi(change, orderBytes, use) {
  const document = JSON.parse(change.text);
  const server = createServer(async (request, response) => {
    const status = statusFor(document, request, await text(request));
    if (status === 200) response.writeHead(200, { 'content-type': 'application/json' }).end(orderBytes());
    else response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
