import { inspect } from 'node:util';
import { serialize } from 'node:v8';
import { matchMessage } from '@readset/contract';
import { eachKeyLike, eachLike, equal, integer, like, nullable, oneOf, optional } from 'readset';
import { freshContract } from './testing/in-process';
import { fieldOf, standings } from './testing/recorded';

function receiving(content: unknown, options = {}) {
  const { contract, only } = freshContract(options);
  return { message: contract.expectsToReceive<any>('an order').on('orders').withContent(content), only };
}

async function examplesOf(content: unknown) {
  const seen: unknown[] = [];
  await receiving(content).message.executeTest((_event, { example }) => seen.push(example));
  return seen;
}

test.each<[string, unknown, unknown[]]>([
  ['no alternatives', like({ a: eachLike(1, 2) }), [{ a: [1, 1] }]],
  [
    'alternatives side by side',
    { a: optional(1), b: nullable(2), c: oneOf('x', 'y') },
    [
      { a: 1, b: 2, c: 'x' },
      { b: 2, c: 'x' },
      { a: 1, b: null, c: 'x' },
      { a: 1, b: 2, c: 'y' },
    ],
  ],
  ['nested alternatives', { a: optional(nullable({ b: optional(1) })) }, [{ a: { b: 1 } }, { a: {} }, { a: null }, {}]],
  [
    'alternatives in a repeated item',
    eachLike({ x: nullable('a') }, 2),
    [
      [{ x: 'a' }, { x: 'a' }],
      [{ x: null }, { x: null }],
    ],
  ],
  ['a list that may be empty', { items: oneOf(eachLike(1), []) }, [{ items: [1] }, { items: [] }]],
  ['items that differ', { items: [{ x: 'a' }, { x: null }] }, [{ items: [{ x: 'a' }, { x: null }] }]],
])('%s', async (_name, content, runs) => {
  expect(await examplesOf(content)).toStrictEqual(runs);
});

test('alternatives of several kinds are each allowed', async () => {
  const { message, only } = receiving({ code: oneOf(like('a'), like(1)), buyer: oneOf(like({ id: 'x' }), like('x')) });
  await message.executeTest(({ code, buyer }) => [code, buyer.id]);
  const sent = (code: unknown) => ({ ...only(), body: { kind: 'json', value: { code, buyer: { id: 'y' } } } }) as any;
  expect([12, 'b', true].map((code) => matchMessage(only() as any, sent(code)).length === 0)).toEqual([
    true,
    true,
    false,
  ]);
  expect(only().recording?.choices).toEqual([
    { path: 'code', objects: [], kinds: ['number', 'string'] },
    {
      path: 'buyer',
      objects: [{ id: 'x' }],
      expectations: [{ body: { id: 'x' }, rules: { $: { combine: 'AND', matchers: [{ match: 'type' }] } } }],
      kinds: ['object', 'string'],
    },
  ]);
});

test.each([
  ['*', (scan) => eachKeyLike('hub', scan)],
  ['hub', (scan) => ({ hub: scan })],
])("a schema's map is read by its values, as scans.%s", async (key, mapOf) => {
  const scan = { type: 'record', name: 'Scan', fields: ['city', 'operator'].map((name) => ({ name, type: 'string' })) };
  const parcel = { type: 'record', name: 'Parcel', fields: [{ name: 'scans', type: { type: 'map', values: scan } }] };
  const { contract, project, only } = freshContract({}, { 'parcel.avsc': parcel });
  await contract
    .expectsToReceive('a parcel')
    .on('parcels', { schema: project.path('parcel.avsc'), decoding: 'resolve' })
    .withContent({ scans: mapOf({ city: 'Hue', operator: 'An' }) })
    .executeTest(({ scans }) => Object.values(scans).map(({ city }) => city));
  expect(standings(only(), [`scans.${key}.city`, `scans.${key}.operator`])).toEqual({
    read: `scans.${key}.city`,
    maybe: '',
  });
});

test('what the examples held is recorded for each field in use', async () => {
  const { message, only } = receiving({
    fixed: 'A',
    rest: like({
      free: 'B',
      choice: oneOf('X', 'Y'),
      same: equal(1),
      count: integer(2),
      gone: optional(1.5),
      unused: 1,
    }),
    prices: eachKeyLike('sku-1', { net: nullable(1), tax: 2 }),
  });
  await message.executeTest(({ fixed, rest, prices }) => [
    fixed,
    rest.free,
    rest.choice,
    rest.same,
    rest.count,
    rest.gone,
    Object.values<any>(prices)[0].net,
  ]);
  const read = expect.stringMatching(/^consumer\/messages\.test\.ts:\d+$/);
  expect(only().recording?.fields.filter(({ kinds }) => !kinds?.includes('object'))).toEqual([
    { path: 'fixed', read, kinds: ['string'], symbols: ['A'], exact: ['A'] },
    { path: 'prices.*.net', read, kinds: ['number'], nullable: true },
    { path: 'rest.choice', read, kinds: ['string'], symbols: ['X', 'Y'], exact: ['X', 'Y'] },
    { path: 'rest.count', read, kinds: ['integer'] },
    { path: 'rest.free', read, kinds: ['string'], symbols: ['B'] },
    { path: 'rest.gone', read, kinds: ['number'], optional: true },
    { path: 'rest.same', read, kinds: ['number'], exact: [1] },
  ]);
});

test('a failing alternative is named, and marks the contract', async () => {
  const { message, only } = receiving({ user: { name: nullable('a') } });
  await expect(message.executeTest((order) => order.user.name.length)).rejects.toThrow(/user\.name as null/);
  expect(only().recording?.failed).toBe(true);
});

test('a tracked payload behaves as plain data does', async () => {
  const plain = { id: 1, at: new Date(0), items: [{ sku: 'a' }], nothing: null };
  await receiving(plain).message.executeTest(async (order) => {
    expect(order).toStrictEqual(plain);
    expect(inspect(order)).toBe(inspect(plain));
    expect(JSON.stringify(structuredClone(new Map([[1, order]]).get(1)))).toBe(JSON.stringify(plain));
    expect(await Promise.resolve(order)).toBe(order);
    expect(order.items[0]).toBe(order.items[0]);
    order.items.push({ sku: 'b' });
    expect(Object.freeze(order).items).toHaveLength(2);
    expect(() => (order.id = 2)).toThrow(TypeError);
  });
  expect(plain.items).toHaveLength(1);
});

test('globals are put back', async () => {
  const before = [JSON.parse, structuredClone];
  await receiving({}).message.executeTest(() => {});
  expect([JSON.parse, structuredClone]).toEqual(before);
});

test('names that objects inherit are fields like any other', async () => {
  const { message, only } = receiving(JSON.parse('{"__proto__": {"a": 1}, "constructor": 2, "a.b": 3, "then": 4}'));
  await message.executeTest((order) => [order.__proto__.a, order.constructor, order['a.b']].join());
  expect(JSON.stringify(only().body.value)).toBe('{"__proto__":{"a":1},"constructor":2,"a.b":3}');
});

test.each<[string, (order: any) => void, string, string]>([
  ['toMatchObject', (order) => expect(order).toMatchObject({ total: 2 }), 'total', ''],
  ['toHaveProperty', (order) => expect(order).toHaveProperty('total', 2), 'total', ''],
  ['toEqual', (order) => expect(order).toEqual({ id: 1, total: 2 }), '', 'id total'],
  ['toBeDefined', (order) => expect(order).toBeDefined(), '', ''],
  [
    'a mock that is given it whole',
    (order) => {
      const save = jest.fn();
      save(order);
      expect(save).toHaveBeenCalledWith(order);
    },
    '',
    'id total',
  ],
  [
    'a mock that is checked for one field',
    (order) => {
      const save = jest.fn();
      save(order);
      expect(save).toHaveBeenCalledWith(expect.objectContaining({ total: 2 }));
    },
    'total',
    '',
  ],
])('assertions: %s', async (_name, check, read, maybe) => {
  const { message, only } = receiving({ id: 1, total: 2 });
  await message.executeTest(check);
  expect(standings(only(), ['id', 'total'])).toEqual({ read, maybe });
});

describe('ignores', () => {
  const content = like({ id: 1, items: eachLike({ sku: 'a', note: 'b' }) });

  test('takes fields out of what a copy depends on', async () => {
    const { message, only } = receiving(content);
    expect(await message.ignores('items[].note').executeTest((order) => JSON.stringify(order))).toBe(
      '{"id":1,"items":[{"sku":"a"}]}',
    );
    expect(standings(only(), ['id', 'items[].sku', 'items[].note']).maybe).toBe('id items[].sku');
    expect(only().body.value).toEqual({ id: 1, items: [{ sku: 'a' }] });
  });

  test('fails on a read by name', async () => {
    const run = receiving(content)
      .message.ignores('items[].note')
      .executeTest((order) => order.items[0].note);
    await expect(run).rejects.toThrow(/messages\.test\.ts:\d+ reads items\[\]\.note/);
  });
});

test('where a proxy is refused, the error names the untracked mode', async () => {
  await expect(receiving({ id: 1 }).message.executeTest((order) => serialize(order))).rejects.toThrow('track: false');
  const { message, only } = receiving({ id: 1 }, { track: false });
  await message.executeTest((order) => serialize(order));
  expect(fieldOf(only(), '')?.maybe?.reason).toBe('untracked');
});

test("a project's own logger can be named", async () => {
  function audit(entry: unknown) {
    return JSON.stringify(entry);
  }
  const { message, only } = receiving({ id: 1 }, { loggers: ['audit'] });
  await message.executeTest((order) => audit(order));
  expect(only().recording?.fields).toEqual([]);
});

test('a tombstone has an envelope and no contents', async () => {
  const { message, only } = receiving(null);
  await message
    .withMetadata({ key: like('o-1'), headers: { source: 'web' } })
    .executeTest((order, { key, headers, framed }) => {
      expect([order, framed, key, headers]).toEqual([null, null, 'o-1', { source: 'web' }]);
    });
  expect(only()).toMatchObject({
    topic: 'orders',
    metadata: { key: 'o-1' },
    recording: { tombstone: true, fields: [] },
  });
});

test('fifty concurrent tests of one example keep their own reads', async () => {
  const names = Array.from({ length: 50 }, (_, index) => `field${index}`);
  const content = Object.fromEntries(names.map((name) => [name, 1]));
  const bodies = await Promise.all(
    names.map(async (name) => {
      const { message, only } = receiving(content);
      await message.executeTest(async (_order, { bytes }) => JSON.parse(await Promise.resolve(bytes.toString()))[name]);
      return only().body.value;
    }),
  );
  expect(bodies).toEqual(names.map((name) => ({ [name]: 1 })));
});

test.each<[string, unknown, unknown, unknown]>([
  ['nullable', like({ user: { name: nullable('a') } }), { user: { name: null } }, { user: { name: 1 } }],
  [
    'nullable, with more keys',
    { user: nullable({ name: 'a' }) },
    { user: { name: 'a', more: 1 } },
    { user: { name: null } },
  ],
  ['nullable within like', like({ user: nullable({ name: 'a' }) }), { user: { name: 'b' } }, { user: { name: null } }],
  [
    'equal within like',
    like({ user: equal({ name: 'a', age: 1 }) }),
    { user: { name: 'a', age: 2 } },
    { user: { name: 'b' } },
  ],
  ['oneOf', like({ user: { name: oneOf('a', 'b.c') } }), { user: { name: 'b.c' } }, { user: { name: 'bxc' } }],
])('the matching rules of %s mean what the example does', async (_name, content, good, bad) => {
  const { message, only } = receiving(content);
  await message.executeTest((order) => order.user?.name);
  const differences = (value: any) => matchMessage(only(), { body: { kind: 'json', value } });
  expect(differences(good)).toEqual([]);
  expect(differences(bad)).toMatchObject([{ path: 'user.name' }]);
});
