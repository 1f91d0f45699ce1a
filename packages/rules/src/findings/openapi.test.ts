import { compare } from './compare';
import { offerOf, openapi, recordedContract } from './testing/builders';

const object = (properties, more = {}) => ({ type: 'object', properties, required: Object.keys(properties), ...more });
const [string, integer, number] = ['string', 'integer', 'number'].map((type) => ({ type }));
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const ORDER = object({ id: string, total: number });

function api({ body = ORDER, schemas = {}, path = '/orders/{id}', root = {}, ...operation }) {
  const paths = { [path]: { put: { responses: { 200: json(body) }, ...operation } } };
  return offerOf(openapi({ openapi: '3.0.3', paths, components: { schemas }, ...root }));
}

function findings(before, after, reads, request = {}) {
  const contract = recordedContract({ reads, request: 'PUT /orders/7' });
  Object.assign(contract.interactions[0].request, request);
  const { detections, uncovered } = compare(contract, api(after), api(before));
  const found = detections.filter(({ severity }) => severity !== 'note');
  return [
    ...found.map(({ severity, rule, field = '' }) => `${severity} ${rule} ${field}`.trim()),
    ...uncovered.map(({ cause }) => cause),
  ];
}

const order = (total, more = {}) => ({ body: object({ id: string, total }, more) });
const discriminator = {
  propertyName: 'kind',
  mapping: { cat: '#/components/schemas/Cat', dog: '#/components/schemas/Dog' },
};
const pets = (cat, parent = {}, body = ref('Pet')) => ({
  body,
  schemas: {
    Pet: object({ kind: string, name: string }, { discriminator, ...parent }),
    Cat: { allOf: [ref('Pet'), object(cat)] },
    Dog: { allOf: [ref('Pet'), object({ tricks: integer })] },
  },
});
const listed = { oneOf: [ref('Cat'), ref('Dog')] };
const readsCat = [{ path: 'kind', kinds: ['string'], symbols: ['cat'] }, 'name', 'lives'];

test.each([
  ['an unread property goes', {}, { body: object({ id: string }) }, ['id'], []],
  ['a read property goes', {}, { body: object({ id: string }) }, ['total'], ['break field-missing total']],
  ['it becomes writeOnly', {}, order({ ...number, writeOnly: true }), ['total'], ['break field-missing total']],
  ['it becomes readOnly', {}, order({ ...number, readOnly: true }), ['total'], []],
  ['it becomes a string', {}, order(string), ['total'], ['break type-changed total']],
  [
    'it becomes nullable, in 3.0',
    {},
    order({ allOf: [number], nullable: true }),
    ['total'],
    ['risk field-may-be-null total'],
  ],
  [
    'it becomes nullable, in 3.1',
    {},
    order({ anyOf: [number, { type: 'null' }] }),
    ['total'],
    ['risk field-may-be-null total'],
  ],
  ['it is no longer required', {}, order(number, { required: [] }), ['total'], ['risk field-may-be-absent total']],
  ['the schema moves to components', {}, { body: ref('Order'), schemas: { Order: ORDER } }, ['total'], []],
  ['the body is wrapped', {}, { body: object({ data: ORDER }) }, ['total'], ['break field-missing total']],
  [
    'a list is wrapped',
    { body: { type: 'array', items: ORDER } },
    { body: object({ data: ORDER }) },
    ['[].total'],
    ['break type-changed'],
  ],
  ['the body is no longer described', {}, { body: { type: 'object' } }, ['total'], ['no-schema']],
  ["the path's parameter is renamed", {}, { path: '/orders/{orderId}' }, ['total'], []],
  ['the path moves', {}, { path: '/v2/orders/{id}' }, ['total'], ['break operation-missing']],
  [
    'a success with no body is added',
    {},
    { responses: { 200: json(ORDER), 204: {} } },
    ['total'],
    ['risk values-widened'],
  ],
  ['one is added, and the body is unread', {}, { responses: { 200: json(ORDER), 204: {} } }, [], []],
  ['an error is added', {}, { responses: { 200: json(ORDER), 429: {} } }, ['total'], []],
  ['the status changes', {}, { responses: { 201: json(ORDER) } }, ['total'], ['break response-missing']],
  [
    'the status changes, beside a default',
    {},
    { responses: { 201: json(ORDER), default: json(ORDER) } },
    [],
    ['break response-missing'],
  ],
  ['the status becomes the default', {}, { responses: { default: json(ORDER) } }, ['total'], []],
  [
    'a body that is copied whole goes',
    {},
    { responses: { 200: {} } },
    [{ path: '', maybe: { reason: 'copied' } }],
    ['risk response-missing'],
  ],
  ['the status becomes a range', {}, { responses: { '2XX': json(ORDER) } }, ['total'], []],
  ['any media type is offered', {}, { responses: { 200: { content: { '*/*': { schema: ORDER } } } } }, ['total'], []],
  [
    'only XML is offered',
    {},
    { responses: { 200: { content: { 'application/xml': {} } } } },
    ['total'],
    ['break response-missing'],
  ],
  ['a subtype stays', pets({ lives: integer }), pets({ lives: integer }), readsCat, []],
  ['a subtype loses a property', pets({ lives: integer }), pets({}), readsCat, ['break field-missing lives']],
  ['its parent comes to list it', pets({ lives: integer }), pets({ lives: integer }, listed), readsCat, []],
  [
    'a listed subtype is sent alone',
    pets({ lives: integer }, listed),
    pets({ lives: integer }, listed, ref('Cat')),
    readsCat,
    [],
  ],
  [
    'a oneOf is told apart by its mapping',
    pets({ lives: integer }),
    pets({ lives: integer }, {}, { ...listed, discriminator }),
    readsCat,
    [],
  ],
])('response: %s', (_change, before, after, reads, expected) => {
  expect(findings(before, after, reads)).toEqual(expected);
});

const query = (name, more = {}) => ({ parameters: [{ name, in: 'query', schema: integer, ...more }] });
const takes = (schema, more = {}) => ({ requestBody: json(schema), ...more });
const sends = (value) => ({ body: { kind: 'json', contentType: 'application/json', value } });
const page = { query: { page: ['2'] } };
const inHeader = { in: 'header' };
const pageHeader = { headers: { 'x-page': ['2'] } };
const total = sends({ total: 1.5 });
const upload = (parts) => ({ requestBody: { content: { 'multipart/form-data': { schema: object(parts) } } } });
const text = '--b\r\nContent-Disposition: form-data; name="file"; filename="size"\r\n\r\nx\r\n--b--';
const file = { body: { kind: 'text', contentType: 'multipart/form-data; boundary=b', text } };
const takesPet = (cat) => takes(ref('Pet'), { schemas: pets(cat, listed).schemas });

test.each([
  ['an optional parameter is added', {}, query('page'), {}, []],
  ['a required one is added', {}, query('page', { required: true }), {}, ['break request-parameter-missing page']],
  ['a sent one is renamed', query('page'), query('offset'), page, ['risk request-parameter-unknown page']],
  ['a sent one was never declared', {}, {}, page, []],
  [
    'a sent header is renamed',
    query('X-Page', inHeader),
    query('X-Offset', inHeader),
    pageHeader,
    ['risk request-parameter-unknown x-page'],
  ],
  ['a sent header was never declared', {}, {}, pageHeader, []],
  [
    'a sent header becomes a credential',
    query('X-Page', inHeader),
    { root: { components: { securitySchemes: { key: { type: 'apiKey', name: 'X-Page', ...inHeader } } } } },
    pageHeader,
    [],
  ],
  ['a sent body is no longer taken', takes(object({ total: number })), {}, total, ['risk request-parameter-unknown']],
  [
    'a sent one is bounded',
    query('page'),
    query('page', { schema: { maximum: 1, ...integer } }),
    page,
    ['break request-invalid page'],
  ],
  [
    'a required property is added',
    takes(object({ total: number })),
    takes(ORDER),
    total,
    ['break request-body-missing id'],
  ],
  [
    'it is readOnly',
    takes(object({})),
    takes({ allOf: [ORDER, { properties: { id: { readOnly: true } } }] }),
    total,
    [],
  ],
  [
    'a sent property is renamed',
    takes({ properties: { total: number } }),
    takes({ properties: { sum: number } }),
    total,
    ['risk request-parameter-unknown total'],
  ],
  [
    'a sent property gains a lookahead',
    takes(object({ id: string })),
    takes(object({ id: { pattern: '^(?!o-)' } })),
    sends({ id: 'o-1' }),
    ['break request-invalid id'],
  ],
  [
    'an upload needs another part',
    upload({ file: string }),
    upload({ file: string, size: integer }),
    file,
    ['break request-body-missing size'],
  ],
  [
    'a nullable body demands more',
    takes(object({})),
    takes({ anyOf: [{ type: 'null' }, ORDER] }),
    total,
    ['break request-body-missing id'],
  ],
  [
    'a sent property narrows',
    takes(object({ total: number })),
    takes(object({ total: integer })),
    total,
    ['break request-invalid total'],
  ],
  [
    'the body is closed',
    takes(object({})),
    takes(object({}, { additionalProperties: false })),
    total,
    ['break request-invalid total'],
  ],
  [
    'a subtype stays',
    takesPet({ lives: integer }),
    takesPet({ lives: integer }),
    sends({ kind: 'cat', name: 'Tom', lives: 9 }),
    [],
  ],
  [
    'a subtype demands more',
    takesPet({}),
    takesPet({ lives: integer }),
    sends({ kind: 'cat', name: 'Tom' }),
    ['break request-body-missing lives'],
  ],
])('request: %s', (_change, before, after, request, expected) => {
  expect(findings(before, after, ['id'], request)).toEqual(expected);
});

const securitySchemes = {
  token: { type: 'http', scheme: 'bearer' },
  oauth: { type: 'oauth2' },
  key: { type: 'apiKey', in: 'header', name: 'X-Key' },
};
const asks = (...names) => ({
  root: { components: { securitySchemes }, security: names.map((name) => ({ [name]: [] })) },
});
const lacking = ['risk request-parameter-missing'];

test.each([
  ['an open operation is secured', asks(), asks('token'), {}, lacking],
  ['the request already has the token', asks(), asks('token'), { authorization: ['Bearer t'] }, []],
  ['the operation stays open', asks(), { ...asks('token'), security: [] }, {}, []],
  ['the test leaves out a token that was always needed', asks('token'), asks('oauth'), {}, []],
  ['a key replaces that token', asks('token'), asks('key'), {}, lacking],
  ['a key is allowed too', asks('token'), asks('token', 'key'), {}, []],
  ['the way that it uses goes', asks('token', 'key'), asks('token'), { 'x-key': ['k'] }, lacking],
])('security: %s', (_change, before, after, headers, expected) => {
  expect(findings(before, after, ['id'], { headers })).toEqual(expected);
});

test.each([
  [['/orders/latest', '/orders/{id}'], ['/orders/{id}'], ['operation-missing']],
  [['/orders/latest'], ['/orders/{which}'], []],
  [['/orders/{id}'], ['/orders/latest', '/orders/{id}'], []],
])('a call of /orders/latest, when %j become %j', (before, after, expected) => {
  const serving = (paths) =>
    api({
      root: { paths: Object.fromEntries(paths.map((path) => [path, { get: { responses: { 200: json(ORDER) } } }])) },
    });
  const contract = recordedContract({ reads: ['id'], request: 'GET /orders/latest' });
  expect(compare(contract, serving(after), serving(before)).detections.map(({ rule }) => rule)).toEqual(expected);
});

const versioned = (name) => ({ root: { servers: [{ url: '/{v}', variables: { v: { default: name } } }] } });
const served = (...urls) => ({ root: { servers: urls.map((url) => ({ url })) } });

test.each([
  ['/orders/7', served('https://a.example/v1'), served('https://a.example/v2'), ['risk operation-missing']],
  ['/orders/7', served('/v1'), {}, ['risk operation-missing']],
  ['/orders/7', {}, served('/api'), ['risk operation-missing']],
  ['/orders/7', served('/v1', '/v2'), served('/v2'), ['risk operation-missing']],
  ['/orders/7', served('/v1'), served('/v2', '/v1'), []],
  ['/orders/7', served('https://a.example/v1'), served('https://b.example/v1/'), []],
  ['/orders/7', {}, served('https://a.example/'), []],
  ['/orders/7', versioned('v1'), versioned('v2'), ['risk operation-missing']],
  [
    '/v1/orders/7',
    { path: '/v1/orders/{id}' },
    { path: '/v1/orders/{id}', ...served('/api') },
    ['risk operation-missing'],
  ],
  ['/v2/orders/7', served('/v1', '/v2'), served('/v2'), []],
  ['/v1/orders/7', served('/v1'), served('/v2'), ['break operation-missing']],
  ['/v1/orders/7', served('/v1'), { path: '/v1/orders/{id}' }, []],
])('a call of %s, when %j becomes %j', (path, before, after, expected) => {
  expect(findings(before, after, ['id'], { path })).toEqual(expected);
});

test.each([
  ['success', []],
  [[200, 202], ['response-missing']],
])('a status that is matched as %j becomes 201', (status, expected) => {
  const contract: any = recordedContract({ reads: ['id'], request: 'PUT /orders/7' });
  contract.interactions[0].response.rules = { status: { combine: 'AND', matchers: [{ match: 'statusCode', status }] } };
  const { detections } = compare(contract, api({ responses: { 201: json(ORDER) } }), api({}));
  expect(detections.map(({ rule }) => rule)).toEqual(expected);
});

test('a test of a 404 holds what the source names of the order, unless another test shows one', () => {
  const unseen = { fields: [{ path: 'total', maybe: { reason: 'untested-code' as const } }] };
  const notFound = { reads: [], request: 'PUT /orders/8', status: 404, unseen };
  const answering = (body) => api({ responses: { 200: json(body), 404: {} } });
  const found = (...tests) =>
    compare(recordedContract(...tests), answering(object({ id: string })), answering(ORDER)).detections;
  expect(found(notFound)).toMatchObject([{ rule: 'field-missing', severity: 'risk', field: 'total' }]);
  expect(found(notFound, { reads: ['id'], request: 'PUT /orders/7' })).toEqual([]);
});

test.each([
  [404, {}, ['request-parameter-missing']],
  [404, query('page', { required: true }), []],
  [400, {}, []],
])('a request that expects %d, and that %j took, lacks a required parameter', (status, before, expected) => {
  const contract = recordedContract({ reads: [], request: 'PUT /orders/7', status });
  const [earlier, later] = [before, query('page', { required: true })].map((each) =>
    api({ ...each, responses: { [status]: {} } }),
  );
  expect(compare(contract, later, earlier).detections.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  [{ ETag: { required: true } }, []],
  [{ ETag: {} }, ['risk']],
  [{}, ['break']],
])('a required response header that is expected becomes %j', (headers, expected) => {
  const contract: any = recordedContract({ reads: [], request: 'PUT /orders/7' });
  contract.interactions[0].response.headers = { etag: ['7'] };
  const [before, after] = [{ ETag: { required: true } }, headers].map((each) =>
    api({ responses: { 200: { headers: each } } }),
  );
  expect(compare(contract, after, before).detections.map(({ severity }) => severity)).toEqual(expected);
});

test('the fields of an error count, though it is listed as another kind of JSON than the test has', () => {
  const contract = recordedContract({ reads: ['code'], request: 'PUT /orders/7', status: 404 });
  const failing = (body) => api({ responses: { 404: { content: { 'application/problem+json': { schema: body } } } } });
  const { detections } = compare(contract, failing(object({ title: string })), failing(object({ code: string })));
  expect(detections).toContainEqual(expect.objectContaining({ rule: 'field-missing', field: 'code' }));
});

test.each([
  ['changes', 'USD', 'EUR', {}, ['risk request-default-changed currency']],
  ['changes, and the request sends one', 'USD', 'EUR', { query: { currency: ['USD'] } }, []],
  ['stays', 'USD', 'USD', {}, []],
  ['is written down', undefined, 'USD', {}, []],
])("a parameter's default %s", (_change, was, is, request, expected) => {
  const [before, after] = [was, is].map((value) => ({
    parameters: [{ name: 'currency', in: 'query', schema: ref('Currency') }],
    schemas: { Currency: { ...string, default: value } },
  }));
  expect(findings(before, after, ['id'], request)).toEqual(expected);
});
