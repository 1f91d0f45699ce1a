import { object } from '../edits/json-schema.mjs';
import { content, movePath, parameter } from '../edits/openapi.mjs';
import * as json from './json-schema.mjs';

const [ORDER, NOTES] = ['/orders/{id}', '/orders/{id}/notes'];

export const schema = {
  openapi: '3.1.0',
  info: { title: 'checkout', version: '1' },
  paths: {
    [ORDER]: {
      get: {
        parameters: [parameter('path', 'id', true), parameter('query', 'locale', false)],
        responses: { 200: { description: 'The order', ...content({ $ref: '#/components/schemas/Order' }) } },
      },
      delete: { parameters: [parameter('path', 'id', true)], responses: { 204: { description: 'Deleted' } } },
    },
    [NOTES]: {
      post: {
        parameters: [parameter('path', 'id', true)],
        requestBody: { required: true, ...content({ $ref: '#/components/schemas/Note' }) },
        responses: { 201: { description: 'Noted' } },
      },
    },
  },
  components: {
    schemas: {
      Order: json.schema,
      Note: {
        type: 'object',
        required: ['text'],
        additionalProperties: false,
        properties: { text: { type: 'string' }, priority: { type: 'string', enum: ['LOW', 'NORMAL', 'HIGH'] } },
      },
    },
  },
};

const get =
  (change) =>
  ({ paths }) =>
    change(paths[ORDER].get);
const note =
  (change) =>
  ({ components }) =>
    change(components.schemas.Note);

export const changes = [
  ...json.changes.map(([name, edit, rest]) => [name, ({ components }) => edit(components.schemas.Order), rest]),
  [
    'wrap the order in an envelope',
    ({ components: { schemas } }) => (schemas.Order = object({ data: schemas.Order })),
    { wraps: (data) => ({ data }) },
  ],
  ['move the order to /v2', ({ paths }) => movePath(paths, ORDER, `/v2${ORDER}`)],
  [
    'rename the path parameter',
    ({ paths }) => {
      for (const { parameters } of Object.values(paths[ORDER])) parameters[0].name = 'orderId';
      movePath(paths, ORDER, '/orders/{orderId}');
    },
  ],
  ['remove DELETE, which nobody calls', ({ paths }) => delete paths[ORDER].delete],
  ['notes take PUT in place of POST', ({ paths }) => (paths[NOTES] = { put: paths[NOTES].post })],
  [
    'notes answer 204 in place of 201',
    ({ paths }) => (paths[NOTES].post.responses = { 204: { description: 'Noted' } }),
  ],
  [
    'ask for an API key',
    (api) => {
      api.components.securitySchemes = { key: { type: 'apiKey', in: 'header', name: 'x-api-key' } };
      api.security = [{ key: [] }];
    },
  ],
  ['add an optional query parameter', get(({ parameters }) => parameters.push(parameter('query', 'view', false)))],
  ['add a required header', get(({ parameters }) => parameters.push(parameter('header', 'x-tenant', true)))],
  ['require locale, which every client sends', get(({ parameters }) => (parameters[1].required = true))],
  ['locale must name a region', get(({ parameters }) => (parameters[1].schema.pattern = '^[a-z]{2}-[A-Z]{2}$'))],
  ['a note may have an author', note(({ properties }) => (properties.author = { type: 'string' }))],
  [
    'a note must have an author',
    note((type) => Object.assign(type, object({ ...type.properties, author: { type: 'string' } }))),
  ],
  ['a note no longer takes a priority', note(({ properties }) => delete properties.priority)],
  ['retire the priority that clients send', note(({ properties }) => properties.priority.enum.shift())],
  ['retire a priority that no client sends', note(({ properties }) => properties.priority.enum.pop())],
  ['limit a note to 500 characters', note(({ properties }) => (properties.text.maxLength = 500))],
  ['limit a note to 30 characters, which the example fits', note(({ properties }) => (properties.text.maxLength = 30))],
];
