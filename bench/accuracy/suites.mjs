import { orders } from './orders/subject.mjs';
import { shipments } from './shipments/subject.mjs';

/** `decoders` has each way in which a consumer decodes, with what its test tells Readset about that. */
const FORMATS = {
  Avro: {
    family: 'avro',
    file: 'event.avsc',
    decoders: {
      resolve: { schema: 'event.avsc', decoding: 'resolve' },
      writer: { schema: 'event.avsc', decoding: 'writer' },
      fixed: { schema: 'event.avsc', decoding: 'fixed' },
      'Avro by name': {},
    },
  },
  Protobuf: {
    family: 'protobuf',
    file: 'event.proto',
    decoders: { protobufjs: { schema: 'event.proto' }, 'Protobuf by name': {} },
  },
  'JSON Schema': { family: 'json', file: 'event.json', decoders: { parse: {}, ajv: { schema: 'event.json' } } },
  OpenAPI: { family: 'json', file: 'openapi.json', decoders: { fetch: {} } },
};

function textAfter(schema, edit, format) {
  if (typeof schema === 'string') return edit(schema);
  const copy = structuredClone(schema);
  edit(copy);
  const text = JSON.stringify(copy, null, 2);
  return format === 'OpenAPI' ? text.replaceAll('#/$defs/', '#/components/schemas/') : text;
}

/**
 * A change is a name and the edit of the schema. It may also say how the producer `writes` now, which events it may
 * `also` send, which it still `sells`, and what its event `types` are.
 */
function suiteOf(subject, format) {
  const { schema, changes } = subject.formats[format];
  const allTypes = [...new Set(subject.samples.map(({ type }) => type))];
  const types = format === 'OpenAPI' ? allTypes.slice(0, 1) : allTypes;
  const unchanged = ['no change', (same) => same];
  const [control, ...rest] = [unchanged, ...changes].map(([name, edit, facts], index) => ({
    id: `${subject.name}-${format}-${index}`.replace(' ', '-'),
    name,
    text: textAfter(schema, edit, format),
    types,
    ...facts,
  }));
  return { subject, format, ...FORMATS[format], control, changes: rest };
}

export const SUITES = [orders, shipments].flatMap((subject) =>
  Object.keys(FORMATS).map((format) => suiteOf(subject, format)),
);

/** Every change meets every consumer with every decoder, so nobody picks the pairs. */
export const ROWS = SUITES.flatMap((suite) =>
  [suite.control, ...suite.changes].flatMap((change) =>
    Object.keys(suite.decoders).flatMap((decoder) =>
      suite.subject.consumers.map((consumer) => ({ suite, change, decoder, consumer })),
    ),
  ),
);
