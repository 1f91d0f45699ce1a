import * as avro from './changes/avro.mjs';
import * as json from './changes/json-schema.mjs';
import * as openapi from './changes/openapi.mjs';
import * as protobuf from './changes/protobuf.mjs';

export const CONSUMERS = ['billing', 'shipping', 'analytics'];

function textAfter(schema, edit) {
  if (typeof schema === 'string') return edit(schema);
  const copy = structuredClone(schema);
  edit(copy);
  return JSON.stringify(copy, null, 2);
}

function suite(format, file, { schema, changes }, decoders) {
  const unchanged = ['no change', (same) => same];
  const [control, ...rest] = [unchanged, ...changes].map(([name, edit, facts], index) => ({
    id: `${format}-${index}`.replace(' ', '-'),
    name,
    text: textAfter(schema, edit),
    ...facts,
  }));
  return { format, file, decoders, control, changes: rest };
}

/** `decoders` has each way in which a consumer decodes, with what its test tells Readset about that. */
export const SUITES = [
  suite('Avro', 'order.avsc', avro, {
    resolve: { schema: 'order.avsc', decoding: 'resolve' },
    writer: { schema: 'order.avsc', decoding: 'writer' },
    fixed: { schema: 'order.avsc', decoding: 'fixed' },
    'Avro by name': {},
  }),
  suite('Protobuf', 'order.proto', protobuf, { protobufjs: { schema: 'order.proto' }, 'Protobuf by name': {} }),
  suite('JSON Schema', 'order.json', json, { parse: {}, ajv: { schema: 'order.json' } }),
  suite('OpenAPI', 'openapi.json', openapi, { fetch: {} }),
];

/** Every change meets every consumer with every decoder, so nobody picks the pairs. */
export const ROWS = SUITES.flatMap((suite) =>
  [suite.control, ...suite.changes].flatMap((change) =>
    Object.keys(suite.decoders).flatMap((decoder) =>
      CONSUMERS.map((consumer) => ({ suite, change, decoder, consumer })),
    ),
  ),
);
