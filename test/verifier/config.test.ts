import { readConfig } from '@readset/verifier';
import { tempProject } from '../testing/temp-project';

const record = (name: string, type: unknown = 'long') => ({ type: 'record', name, fields: [{ name: 'amount', type }] });
const schemas = {
  'a.avsc': record('A'),
  'b.avsc': record('B'),
  'bad.avsc': record('Bad', 'lng'),
  'e.proto': 'syntax = "proto3"; message A {} message B {}',
};
const read = (yaml: string) => readConfig(tempProject({ ...schemas, 'readset.yaml': yaml }).path('readset.yaml'));

test.each([
  ['a.avsc', ['a.avsc'], undefined],
  ['{ schema: a.avsc, retention: 7d }', ['a.avsc'], 604_800_000],
  ['{ schema: [a.avsc, { schema: b.avsc }], retention: Forever }', ['a.avsc', 'b.avsc'], undefined],
  ['[{ schema: a.avsc, retention: 1s }, { schema: b.avsc, retention: 2s }]', ['a.avsc', 'b.avsc'], 2000],
  ['{ schema: e.proto, type: [A, B] }', ['e.proto', 'e.proto'], undefined],
  ['', [], undefined],
])('the topic %s', (topic, files, retentionMs) => {
  const { orders } = read(`producer: shop\ntopics:\n  orders: ${topic}`).offer!.topics;
  expect([orders!.schemas.map(({ main }) => main), orders!.retentionMs]).toEqual([files, retentionMs]);
});

test("a consumer's own file, as Windows saves it", () => {
  expect(read('\uFEFFconsumer: 1.10\r\naccept:\r\n  - { field: "$.a[*].b", reason: logged } # why\r\n')).toEqual({
    application: '1.10',
    accept: [{ field: 'a[].b', reason: 'logged' }],
  });
});

test.each([
  ['', /:1: .*empty/],
  ['producer: shop\ntopic: {}', /:2: .*Nearest: topics/],
  ['producer: shop\ntopics:\n  o:\n    schema: a.avsc\n    retension: 1d', /:5: .*Nearest: retention/],
  ['producer: shop\ntopics:\n  o:\n    retention: 7', /:4: .*no unit/],
  ['producer: shop\ntopics:\n  o:\n    schema: gone.avsc', /:4: gone.avsc/],
  ['producer: shop\ntopics:\n  o:\n    schema:\n      - a.avsc\n      - bad.avsc', /:6: bad.avsc:\d+/],
  ['producer: shop\ntopics: [a]', /:2: .*mapping/],
  ['producer: shop\nopenapi: a.avsc', /:2: a.avsc/],
  ['producer: shop\nproducer: other', /:2: .*YAML/],
  ['consumer: web\ngrace: 1d', /:2: .*producer/],
  ['consumer: web\naccept:\n  - { field: a }', /:3: .*reason/],
  ['consumer: web\naccept:\n  - { rule: feild-missing, reason: r }', /:3: .*Nearest: field-missing/],
])('%j is refused', (yaml, message) => {
  expect(() => read(yaml)).toThrow(message);
});
