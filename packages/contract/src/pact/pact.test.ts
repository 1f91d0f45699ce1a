import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bodyBytes, bodyFrom, contractHash, mergeContracts, pactDocument, parsePact, readContracts } from '..';

const parties = { consumer: { name: 'web' }, provider: { name: 'shop' } };
const read = (members: object) => parsePact({ ...parties, ...members } as any, 'web.json');
const http = (response: object, more: object = {}) => ({
  description: 'd',
  request: { path: '/a' },
  response,
  ...more,
});
const V4 = { type: 'Synchronous/HTTP' };
const byType = { combine: 'AND', matchers: [{ match: 'type', min: 1 }] };

test('one interaction has one hash in versions 2, 3 and 4', () => {
  const contentType = 'application/json';
  const hashes = [
    {
      providerState: 's',
      request: { method: 'get', path: '/a', query: 'q=a+b' },
      response: { body: [1], matchingRules: { '$.body': { min: 1 } } },
    },
    {
      providerStates: [{ name: 's', params: null }],
      request: { path: '/a', query: { q: ['a b'] } },
      response: { body: [1], matchingRules: { body: { $: byType }, header: {} } },
    },
    {
      ...V4,
      key: 'abc',
      providerStates: [{ name: 's' }],
      request: { path: '/a', query: { q: 'a b' } },
      response: { body: { content: [1], contentType, encoded: false }, matchingRules: { body: { $: byType } } },
    },
  ].map((interaction) => contractHash(read({ interactions: [{ description: 'd', ...interaction }] })));
  expect(new Set(hashes).size).toBe(1);
});

test.each([
  ['application/json', '{"id":9007199254740993}', 'json'],
  ['application/json', '"12"', 'json'],
  ['application/json', '{broken', 'text'],
  ['text/plain', '{"a":1}', 'text'],
  ['text/plain; charset=ISO-8859-1', 'caf\xe9', 'text'],
  ['image/png', '\x89PNG\0', 'binary'],
])('a %s body of %j keeps its bytes through a file', (contentType, text, kind) => {
  const bytes = Buffer.from(text, 'latin1');
  const interaction = { kind: 'message', description: 'd', states: [], body: bodyFrom(bytes, contentType) } as const;
  const document = pactDocument({ consumer: 'web', producer: 'shop', interactions: [interaction as any] });
  const { body } = parsePact(document, 'web.json').interactions[0] as any;
  expect([body.kind, bodyBytes(body)]).toEqual([kind, bytes]);
});

test.each(['topic', 'kafka_topic', 'kafkaTopic', 'topicName'])('the metadata key %s names the topic', (key) => {
  const { interactions } = read({ messages: [{ description: 'd', contents: {}, metaData: { [key]: 'orders' } }] });
  expect(interactions[0]).toMatchObject({ kind: 'message', topic: 'orders' });
});

test.each([
  [
    'XML',
    http({ headers: { 'Content-Type': 'application/xml' }, body: '<a/>', matchingRules: { '$.body.a': { min: 1 } } }),
  ],
  ['"fuzzy"', http({ body: {}, matchingRules: { '$.body.a': { match: 'fuzzy' } } })],
  ['"csv"', http({}, { ...V4, pluginConfiguration: { csv: {} } })],
  ['Synchronous/Messages', { description: 'd', type: 'Synchronous/Messages', request: {}, response: [] }],
])('an interaction with %s is unjudgeable, and stays so when written', (reason, interaction) => {
  const contract = read({ interactions: [interaction] });
  expect(contract.interactions[0]?.unjudgeable).toContain(reason);
  expect(parsePact(pactDocument(contract), 'again').interactions[0]?.unjudgeable).toContain(reason);
});

test.each([
  [{ provider: {} }, 'provider.name is missing'],
  [{}, 'neither interactions nor messages'],
  [{ interactions: [http({ status: 'OK' })] }, 'interactions[0]: response.status'],
  [{ interactions: [], metadata: { pactSpecification: { version: '5.0' } } }, 'version 5'],
  [{ interactions: [http({}, { comments: { readset: { format: 2 } } })] }, 'Upgrade'],
  [{ interactions: [http({}, { comments: { readset: { format: 1, fields: [{ path: 1 }] } } })] }, 'fields[0].path'],
])('%j is refused', (members, cause) => {
  expect(() => read(members)).toThrow(cause);
});

test('merging drops duplicates and ignores order', () => {
  const [a, b] = [200, 404].map((status) => read({ interactions: [http({ status })] })) as [any, any];
  expect(mergeContracts([a, b, a])).toEqual(mergeContracts([b, a]));
  expect(mergeContracts([a, b, a])[0]?.interactions).toHaveLength(2);
});

test('a folder is read with its subfolders, whatever editor saved the files', () => {
  const folder = mkdtempSync(join(tmpdir(), 'readset-pacts-'));
  const text = (status: number) => JSON.stringify({ ...parties, interactions: [http({ status })] }, null, 1);
  mkdirSync(join(folder, 'more'));
  writeFileSync(join(folder, 'a.json'), `\uFEFF${text(200).replaceAll('\n', '\r\n')}`);
  writeFileSync(join(folder, 'more/b.JSON'), text(404));
  writeFileSync(join(folder, 'README.md'), 'Contracts');
  expect(readContracts(folder)[0]?.interactions).toHaveLength(2);
  rmSync(folder, { recursive: true });
  expect(() => readContracts(folder)).toThrow('no such folder');
});

test("a link to a consumer's folder is followed, and one that leads nowhere is refused", () => {
  const root = mkdtempSync(join(tmpdir(), 'readset-pacts-'));
  const [all, web] = ['all', 'web'].map((name) => join(root, name)) as [string, string];
  for (const folder of [all, web]) mkdirSync(folder);
  writeFileSync(join(web, 'a.json'), JSON.stringify({ ...parties, interactions: [http({})] }));
  symlinkSync(web, join(all, 'web'));
  symlinkSync(all, join(web, 'back'));
  expect(readContracts(all).map(({ consumer }) => consumer)).toEqual(['web']);
  rmSync(web, { recursive: true });
  expect(() => readContracts(all)).toThrow(join(all, 'web'));
  rmSync(root, { recursive: true });
});

test('matching rules are found under their early name', () => {
  const [early, late] = ['responseMatchingRules', 'matchingRules'].map((name) =>
    read({ interactions: [http({ body: [1], [name]: { '$.body': { min: 1 } } })] }),
  );
  expect(early).toEqual(late);
});

test("Ruby's own matchers are not taken for a body, before or after it is written again", () => {
  const contract = read({ interactions: [http({ body: { id: { json_class: 'Pact::SomethingLike', contents: 1 } } })] });
  expect(contract.interactions).toMatchObject([{ kind: 'unsupported' }]);
  expect(parsePact(pactDocument(contract), 'web.json')).toEqual(contract);
});
