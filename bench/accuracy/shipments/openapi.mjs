import { add, integer, object, set, string } from '../edits/json-schema.mjs';
import { movePath, parameter } from '../edits/openapi.mjs';
import { both, omit } from '../edits/rewrite.mjs';
import * as json from './json-schema.mjs';

const [SHIPMENT, PICKUPS] = ['/shipments/{id}', '/pickups'];
const JSON_TYPE = 'application/json';
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const server = (path, host = 'api.example.com') => ({ url: `https://${host}${path}` });
const barcodes = (rest) => ({ type: 'array', items: string(), ...rest });

export const schema = {
  openapi: '3.1.0',
  info: { title: 'post', version: '1' },
  servers: [server('/v1')],
  paths: {
    [SHIPMENT]: {
      get: {
        parameters: [
          parameter('path', 'id', true),
          parameter('query', 'limit', false, { type: 'integer' }),
          parameter('query', 'view', false, { enum: ['full', 'short'] }),
          parameter('header', 'X-Request-Id', false),
        ],
        responses: {
          200: {
            description: 'The shipment',
            headers: { ETag: { schema: string(), example: '"7"' }, 'X-Region': { schema: string(), example: 'eu' } },
            content: { [JSON_TYPE]: { schema: ref('Dispatched') } },
          },
        },
      },
    },
    [PICKUPS]: {
      post: {
        parameters: [parameter('header', 'If-Match', false)],
        requestBody: { required: true, content: { [JSON_TYPE]: { schema: ref('Pickup') } } },
        responses: {
          201: {
            description: 'Booked',
            content: { [JSON_TYPE]: { schema: object({ pickupId: string() }), example: { pickupId: 'p-1' } } },
          },
        },
      },
    },
  },
  components: {
    schemas: {
      ...json.schema.$defs,
      Pickup: object({
        carrier: string({ enum: ['POST', 'EXPRESS', 'FREIGHT'] }),
        barcodes: barcodes(),
        weightKg: { type: 'number' },
        pieces: { type: 'number' },
        window: string({ enum: ['AM', 'PM', 'NIGHT'] }),
        remark: string({ maxLength: 200 }),
        contact: object({ phone: string() }),
      }),
    },
  },
};

const inSchemas =
  (edit) =>
  ({ components }) =>
    edit({ $defs: components.schemas });
const pickup = (path, type) => inSchemas(set(`Pickup.${path}`, type));
const get =
  (change) =>
  ({ paths }) =>
    change(paths[SHIPMENT].get);
const post =
  (change) =>
  ({ paths }) =>
    change(paths[PICKUPS].post);
const given = (name, change) => get(({ parameters }) => change(parameters.find((each) => each.name === name)));
const limited = (name, limits) => given(name, ({ schema }) => Object.assign(schema, limits));
const shipment = (change) => get(({ responses }) => change(responses[200]));
const serving =
  (...servers) =>
  (api) =>
    (api.servers = servers);
const mediaTypes =
  (...names) =>
  (holder) =>
    (holder.content = Object.fromEntries(names.map((name) => [name, holder.content[JSON_TYPE]])));

export const changes = [
  ...json.changesOfDispatched.map(([name, edit, rest]) => [name, inSchemas(edit), rest]),
  [
    'the cost becomes writeOnly',
    inSchemas(({ $defs: { Dispatched } }) => {
      Dispatched.properties.cost.writeOnly = true;
      Dispatched.required = Dispatched.required.filter((name) => name !== 'cost');
    }),
    { writes: omit('cost') },
  ],

  ['the base path goes from /v1 to /v2', serving(server('/v2'))],
  ['the base path goes', serving(server(''))],
  ['a second base path is served', serving(server('/v2'), server('/v1'))],
  ['the host changes', serving(server('/v1', 'post.example.com'))],
  [
    'the base path moves into each path',
    both(serving(server('')), ({ paths }) =>
      [SHIPMENT, PICKUPS].forEach((path) => movePath(paths, path, `/v1${path}`)),
    ),
  ],

  ['an id has at most 12 characters', limited('id', { maxLength: 12 })],
  ['an id must start with s-', limited('id', { pattern: '^s-' })],
  ['limit gets a maximum', limited('limit', { maximum: 100 })],
  ['limit takes any number', limited('limit', { type: 'number' })],
  ['retire a view that no client asks for', limited('view', { enum: ['full'] })],
  ['retire the view that clients ask for', limited('view', { enum: ['short'] })],
  ['view moves to a required header', given('view', (view) => Object.assign(view, { in: 'header', required: true }))],
  ['the request id must be a UUID', limited('X-Request-Id', { format: 'uuid', maxLength: 36 })],
  [
    'the request id is required, in another case',
    given('X-Request-Id', (id) => Object.assign(id, { name: 'x-request-ID', required: true })),
  ],
  ['a cookie is required', get(({ parameters }) => parameters.push(parameter('cookie', 'session', true)))],

  ['the ETag header goes', shipment(({ headers }) => delete headers.ETag)],
  ['a header that nobody reads goes', shipment(({ headers }) => delete headers['X-Region'])],
  ['a shipment also comes as XML', shipment(mediaTypes('application/xml', JSON_TYPE))],
  ["a shipment comes only in a vendor's media type", shipment(mediaTypes('application/vnd.post.v2+json'))],
  [
    'a pickup is taken only as a form',
    post(({ requestBody }) => mediaTypes('application/x-www-form-urlencoded')(requestBody)),
  ],
  [
    'a pickup is also taken as a form',
    post(({ requestBody }) => mediaTypes('application/x-www-form-urlencoded', JSON_TYPE)(requestBody)),
  ],
  [
    'a booking has an id, not a pickupId',
    post(
      ({ responses }) =>
        (responses[201].content[JSON_TYPE] = { schema: object({ id: string() }), example: { id: 'p-1' } }),
    ),
  ],
  ['a booking has no body', post(({ responses }) => delete responses[201].content)],

  ['a pickup has at most two barcodes', pickup('barcodes', barcodes({ maxItems: 2 }))],
  ['a pickup has at least one barcode', pickup('barcodes', barcodes({ minItems: 1 }))],
  ['a weight must be whole', pickup('weightKg', integer())],
  ['a weight gets a maximum', pickup('weightKg', { type: 'number', maximum: 30 })],
  ['pieces must be whole', pickup('pieces', integer())],
  ['retire a window that clients book', pickup('window', string({ enum: ['AM', 'NIGHT'] }))],
  ['retire a window that no client books', pickup('window', string({ enum: ['AM', 'PM'] }))],
  ['retire a carrier that no client books', pickup('carrier', string({ enum: ['POST', 'EXPRESS'] }))],
  ['a remark may be longer', pickup('remark', string({ maxLength: 500 }))],
  ['a remark must be ASCII', pickup('remark', string({ maxLength: 200, pattern: '^[ -~]*$' }))],
  [
    'a phone must be Dutch, through allOf',
    pickup('contact', { allOf: [object({ phone: string() }), { properties: { phone: { pattern: '^\\+31' } } }] }),
  ],
  [
    'a contact has a phone or an email',
    pickup('contact', { oneOf: [object({ phone: string() }), object({ email: string() })] }),
  ],
  ['a contact needs a name', inSchemas(add('Pickup.contact.name', string()))],
  [
    'a heavy pickup needs a permit',
    inSchemas(
      ({ $defs: { Pickup } }) =>
        (Pickup.anyOf = [{ properties: { weightKg: { maximum: 30 } } }, object({ permit: string() })]),
    ),
  ],
];
