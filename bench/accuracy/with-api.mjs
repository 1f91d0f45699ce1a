import { once as onceEmitted } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Ajv from 'ajv';
import { once } from './once.mjs';

const [forJson, forText] = [false, 'array'].map((coerceTypes) => {
  const ajv = new Ajv({ validateFormats: false, strict: false, coerceTypes });
  return once((schemaText) => ajv.compile(JSON.parse(schemaText)));
});

const basePathsOf = ({ servers = [{ url: '/' }] }) =>
  servers.map(({ url }) => new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, ''));

function route(document, pathname) {
  for (const base of basePathsOf(document)) {
    for (const [template, item] of Object.entries(document.paths)) {
      const match = new RegExp(`^${base}${template.replace(/{(\w+)}/, '(?<$1>[^/]+)')}$`).exec(pathname);
      if (match) return { item, pathValues: match.groups };
    }
  }
  return {};
}

function isValid({ components }, { parameters = [], requestBody }, given, body) {
  // Within an object, ajv can turn text into the type that it stands for.
  const fits = (compile, value, schema) =>
    compile(JSON.stringify({ components, properties: { value: schema } }))({ value });
  const parametersFit = parameters.every(({ in: where, name, required, schema }) => {
    const value = given[where]?.[where === 'header' ? name.toLowerCase() : name];
    return value === undefined ? !required : fits(forText, value, schema);
  });
  if (!parametersFit || !requestBody) return parametersFit;
  const { schema } = requestBody.content[given.header['content-type']] ?? {};
  return schema !== undefined && fits(forJson, JSON.parse(body), schema);
}

function replyTo(document, { method, url, headers }, body, eventBytes) {
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const { item, pathValues } = route(document, pathname);
  const operation = item?.[method.toLowerCase()];
  if (!operation) return [404];
  if (document.security && !headers[document.components.securitySchemes.key.name]) return [401];
  const given = { path: pathValues, query: Object.fromEntries(searchParams), header: headers };
  if (!isValid(document, operation, given, body)) return [400];

  const [[status, { content, headers: declared = {} }]] = Object.entries(operation.responses);
  const sent = Object.fromEntries(Object.entries(declared).map(([name, { example }]) => [name, example]));
  if (!content) return [Number(status), sent];
  const mediaType = Object.keys(content).find((each) => [undefined, '*/*', each].includes(headers.accept));
  if (!mediaType) return [406];
  const { example } = content[mediaType];
  return [Number(status), { ...sent, 'content-type': mediaType }, example ? JSON.stringify(example) : eventBytes()];
}

/** The schema of what the first operation answers, as text. */
export function responseSchemaOf(documentText) {
  const { paths, components } = JSON.parse(documentText);
  const { get } = Object.values(paths).find((item) => item.get);
  return JSON.stringify({ components, ...Object.values(get.responses[200].content)[0].schema });
}

/**
 * Runs `use(url)` against a server that refuses whatever its OpenAPI file does, and serves `eventBytes()`. The URL has
 * the base path that clients were set up with.
 */
export async function withApi({ control }, change, eventBytes, use) {
  const document = JSON.parse(change.text);
  const server = createServer(async (request, response) => {
    const [status, headers, body] = replyTo(document, request, await text(request), eventBytes);
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await onceEmitted(server, 'listening');
  try {
    return await use(`http://127.0.0.1:${server.address().port}${basePathsOf(JSON.parse(control.text))[0]}`);
  } finally {
    server.close().closeAllConnections();
  }
}
