import { listFields, pathOf } from '../list-fields';
import { gatherApi } from './gather-api';
import { readApi } from './read-api';

const apiOf = (text, others = {}) =>
  readApi({ format: 'openapi', main: 'api.yaml', files: { 'api.yaml': text, ...others } });

const api = apiOf(
  `
openapi: 3.0.3
servers:
  - url: https://{host}/api/{version}
    variables: { host: { default: shop.test }, version: { default: v1, enum: [v1, v2] } }
paths:
  /orders/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    get:
      responses:
        200: { content: { application/json: { schema: { $ref: 'order.yaml' } }, text/*: {} } }
        4XX: { content: { application/problem+json: {} } }
  /orders/latest: { get: { responses: { default: { description: Any } } } }
  /orders/{id}.pdf: { get: {} }
  /orders:
    get:
      parameters:
        - { $ref: '#/components/parameters/Tenant' }
        - { name: limit, in: query, schema: { type: integer, maximum: 50 } }
        - { name: ids, in: query, explode: false, schema: { type: array, items: { type: integer } } }
        - { name: state, in: query, schema: { type: array, items: { enum: [open, paid] } } }
        - { name: filter, in: query, style: deepObject, schema: { properties: { paid: { type: boolean } } } }
        - { name: paging, in: query, schema: { properties: { page: { type: integer } } } }
        - { name: Accept, in: header, required: true }
    post:
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: 'order.yaml' } }
          application/x-www-form-urlencoded: { schema: { $ref: 'order.yaml' } }
  /broken: { get: { responses: { 200: { $ref: '#/nowhere' } } } }
components:
  parameters:
    Tenant: { name: X-Tenant, in: header, required: true, schema: { type: string } }
  securitySchemes:
    key: { type: apiKey, in: query, name: api_key }
`,
  {
    'order.yaml': `
required: [id, total]
properties:
  id: { type: integer, readOnly: true }
  total: { type: number, minimum: 0, exclusiveMinimum: true }
  note: { type: string, nullable: true }
  secret: { type: string, writeOnly: true }`,
  },
);

test.each([
  ['get', '/orders/7', 'GET /orders/{id}'],
  ['GET', '/api/v2/orders/7/', 'GET /orders/{id}'],
  ['GET', '/orders/a%2Fb', 'GET /orders/{id}'],
  ['GET', '/orders/latest', 'GET /orders/latest'],
  ['GET', '/orders/7.pdf', 'GET /orders/{id}.pdf'],
  ['GET', '/api/v3/orders/7', undefined],
  ['DELETE', '/orders/7', undefined],
])('%s %s is %s', (method, path, channel) => {
  expect(api.operationFor(method, path)?.channel).toBe(channel);
});

test.each([
  [200, 'Application/JSON; charset=utf-8', '200 application/json'],
  [200, undefined, '200 application/json'],
  [200, 'text/csv', '200 text/*'],
  [404, undefined, '4XX application/problem+json'],
  [200, 'image/png', 'no-media-type'],
  [201, undefined, 'no-status'],
])('the response for %s %s is %s', (status, mediaType, expected) => {
  const response = api.operationFor('GET', '/orders/7').responseFor(status, mediaType);
  expect(typeof response === 'string' ? response : `${response.status} ${response.mediaType}`).toBe(expected);
});

describe('a greedy parameter', () => {
  const gateway = apiOf(`
openapi: 3.0.1
servers: [{ url: /prod }]
paths:
  /{proxy+}: { get: {} }
  /files/{key+}:
    get: { parameters: [{ name: key, in: path, required: true, schema: { type: string, pattern: '^a/' } }] }
  /files/{id}: { get: {} }`);

  test.each([
    ['/anything/at/all', 'GET /{proxy+}'],
    ['/files', 'GET /{proxy+}'],
    ['/files/a', 'GET /files/{id}'],
    ['/prod/files/a/b/c', 'GET /files/{key+}'],
    ['/', undefined],
  ])('makes %s %s', (path, channel) => {
    expect(gateway.operationFor('GET', path)?.channel).toBe(channel);
  });

  test.each([
    ['/files/a/b', []],
    ['/files/b/a', ['request-invalid']],
  ])('takes the rest of %s', (path, rules) => {
    const { mismatches } = gateway.operationFor('GET', path).checkRequest({ method: 'GET', path });
    expect(mismatches.map(({ rule }) => rule)).toEqual(rules);
  });
});

test('a response leaves out writeOnly properties, and says nothing of those not required', () => {
  const { body } = api.operationFor('GET', '/orders/7').responseFor(200);
  expect(listFields(body).map((listed) => [pathOf(listed), listed.field.presence, listed.field.place])).toEqual([
    ['id', 'always', { file: 'order.yaml', line: 4 }],
    ['total', 'always', { file: 'order.yaml', line: 5 }],
    ['note', 'unstated', { file: 'order.yaml', line: 6 }],
  ]);
});

const list = (query) => ({ method: 'GET', path: '/orders', headers: { 'x-tenant': ['a'] }, query });
const post = (body) => ({ method: 'POST', path: '/orders', body });
const json = (value) => post({ kind: 'json', value });
const form = (text) => post({ kind: 'text', contentType: 'application/x-www-form-urlencoded', text });

test.each([
  [
    list({
      limit: ['50'],
      ids: ['1,2'],
      state: ['open', 'paid'],
      'filter[paid]': ['true'],
      page: ['2'],
      api_key: ['k'],
    }),
    [],
  ],
  [list({ 'state[]': ['open'] }), []],
  [{ ...list(), headers: {} }, ['request-parameter-missing X-Tenant']],
  [
    list({ limit: ['51'], ids: ['1,x'], state: ['lost'] }),
    ['request-invalid limit', 'request-invalid ids', 'request-invalid state'],
  ],
  [list({ 'filter[paid]': ['maybe'], page: ['x'] }), ['request-invalid filter', 'request-invalid paging']],
  [list({ ids: ['1', '2'] }), ['request-invalid ids']],
  [list({ sort: ['id'] }), ['request-parameter-unknown sort']],
  [{ method: 'GET', path: '/orders/seven' }, ['request-invalid id']],
  [json({ total: 1, note: null }), []],
  [json({}), ['request-body-missing total']],
  [json({ total: 0, note: 1 }), ['request-invalid total', 'request-invalid note']],
  [post(), ['request-body-missing ']],
  [form('total=1.5&note=7'), []],
  [form('note=x'), ['request-body-missing total']],
  [post({ kind: 'text', contentType: 'text/xml', text: '<a/>' }), ['request-media-type ']],
])('request %# gives %j', (request, expected) => {
  const { mismatches } = api.operationFor(request.method, request.path).checkRequest(request);
  expect(mismatches.map(({ rule, path }) => `${rule} ${path}`)).toEqual(expected);
});

test('a bad reference is reported when its operation is used', () => {
  expect(() => api.operationFor('GET', '/broken').responses).toThrow(/^api\.yaml:31: .*#\/nowhere/);
});

test.each([
  ['swagger: "2.0"', /Swagger 2/],
  ['asyncapi: 3.0.0', /AsyncAPI/],
  ['type: object', /not an OpenAPI file/],
])('refuses %s', (text, message) => {
  expect(() => apiOf(text)).toThrow(message);
});

test('a response lists its headers, and those that are required', () => {
  const { operations } = apiOf(`
openapi: 3.1.0
paths: { /a: { get: { responses: { 200: { headers: { ETag: { $ref: '#/components/headers/Tag' }, Link: {} } } } } } }
components: { headers: { Tag: { required: true } } }`);
  expect(operations[0].responses).toMatchObject([{ headers: ['etag', 'link'], requiredHeaders: ['etag'] }]);
});

describe('an API in several files', () => {
  const returning = (ref) => `{ content: { application/json: { schema: { $ref: '${ref}' } } } }`;
  const api = (responses, more = '') => `openapi: 3.0.3\npaths: { /a: { get: { responses: ${responses} } } }\n${more}`;
  const pet = 'properties: { kind: { type: string } }';
  const named = `{ 200: ${returning('#/components/schemas/Pet')} }`;

  test.each([
    ['an index of schemas', api(named, 'components: { schemas: { $ref: all.yaml } }'), ['kind']],
    ['a file of responses', api('{ $ref: responses.yaml }'), ['kind']],
    ['schemas under an extension', api(`{ 200: ${returning('shared.yaml#/x-types/Pet')} }`), ['kind']],
    ['prose', api(`{ 200: ${returning('pet.yaml')} }`, 'info: { description: { $ref: intro.md } }'), ['kind']],
    [
      'subtypes',
      api(named, 'components: { schemas: { Pet: { $ref: parent.yaml }, Cat: { $ref: cat.yaml } } }'),
      ['kind', 'lives'],
    ],
  ])('may have %s', (_what, main, fields) => {
    const texts = {
      'api.yaml': main,
      'pet.yaml': pet,
      'all.yaml': 'Pet: { $ref: pet.yaml }',
      'responses.yaml': `default: ${returning('pet.yaml')}`,
      'shared.yaml': 'x-types: { Pet: { $ref: pet.yaml } }',
      'intro.md': 'Pets: a guide: in short',
      'parent.yaml': `${pet}\ndiscriminator: { propertyName: kind }`,
      'cat.yaml': 'allOf: [$ref: parent.yaml]\nproperties: { lives: {} }',
    };
    const disk = { include: [], isFile: (path) => path in texts, read: (path) => texts[path], list: () => [] };
    const { operations } = readApi({ format: 'openapi', main: 'api.yaml', files: gatherApi('api.yaml', disk) });
    expect(operations[0].responses[0].body.fields.map(({ name }) => name).sort()).toEqual(fields);
  });
});

test('a chain of allOf is held to the limit on nesting', () => {
  const bodyOf = (length) => {
    const link = (index) => ({ allOf: [{ $ref: `#/components/schemas/${index}` }] });
    const schemas = Object.fromEntries(
      [...Array.from({ length }, (_, index) => link(index + 1)), { type: 'integer' }].entries(),
    );
    const get = { responses: { 200: { content: { 'application/json': { schema: link(0) } } } } };
    const text = JSON.stringify({ openapi: '3.0.3', paths: { '/a': { get } }, components: { schemas } });
    return apiOf(text).operationFor('GET', '/a').responseFor(200).body;
  };
  expect(bodyOf(250).kind).toBe('integer');
  expect(() => bodyOf(260)).toThrow('256 levels');
});
