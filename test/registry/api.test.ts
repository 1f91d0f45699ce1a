import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { exportDatabase, importDatabase } from '@readset/broker';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { send } from '../../broker/src/testing/send';
import { registryAt } from './testing/registry-at';
import { avro, json, proto, record, reference } from './testing/schemas';

describeEngines('the schema registry', (engine) => {
  const open = async (db?: string) => registryAt((await engine.broker({ db })).url);

  /** Each step is a request, its body if it has one, and what comes back. */
  async function play(steps: ([string, unknown] | [string, unknown, unknown])[]) {
    const { result } = await open();
    for (const [line, ...rest] of steps) {
      const expected = rest.pop();
      expect([line, await result(line, rest[0])]).toEqual([line, expected]);
    }
  }

  const [v1, v2, v3] = [avro('id'), avro('id', 'note=none'), avro('id', 'note=none', 'tag=none')];
  const chainOfRecords = Array.from({ length: 300 }, (_, index) =>
    record(`R${index}`, { name: 'next', type: ['null', `R${(index + 1) % 300}`] }),
  );

  test('subjects, versions and ids', () =>
    play([
      ['GET /subjects', []],
      ['POST /subjects/a/versions', v1, { id: 1 }],
      ['POST /subjects/a/versions', v2, { id: 2 }],
      ['POST /subjects/a/versions', v1, { id: 1 }],
      [
        'POST /subjects/b%2Fc/versions',
        { ...v2, schemaType: 'AVRO', references: null, metadata: null, id: -1 },
        { id: 2 },
      ],
      ['GET /subjects', ['a', 'b/c']],
      ['GET /subjects?subjectPrefix=b', ['b/c']],
      ['GET /subjects?subjectPrefix=:*:&offset=1&limit=-1', ['b/c']],
      ['GET /subjects/a/versions', [1, 2]],
      ['GET /subjects/a/versions/latest', { subject: 'a', version: 2, id: 2, ...v2 }],
      ['GET /subjects/:.:a/versions/-1', { subject: 'a', version: 2, id: 2, ...v2 }],
      ['GET /subjects/a/versions/1/schema', JSON.parse(v1.schema)],
      ['POST /subjects/a', v1, { subject: 'a', version: 1, id: 1, ...v1 }],
      ['GET /schemas/ids/1?fetchMaxId=false&subject=a', v1],
      ['GET /schemas/ids/1/schema', JSON.parse(v1.schema)],
      ['GET /schemas/ids/2/subjects', ['a', 'b/c']],
      ['GET /schemas/ids/1/versions', [{ subject: 'a', version: 1 }]],
      ['GET /schemas?latestOnly=True&subjectPrefix=a', [{ subject: 'a', version: 2, id: 2, ...v2 }]],
      ['GET /schemas/types', ['AVRO', 'JSON', 'PROTOBUF']],
      ['GET /contexts', ['.']],
    ]));

  test('what is missing, malformed or not served', () =>
    play([
      ['POST /subjects/a/versions', v1, { id: 1 }],
      ['GET /subjects/b/versions', 'error 40401'],
      ['GET /subjects/b/versions/1', 'error 40401'],
      ['POST /subjects/b', v1, 'error 40401'],
      ['GET /subjects/a/versions/2', 'error 40402'],
      ['POST /subjects/a', v2, 'error 40403'],
      ['GET /schemas/ids/2', 'error 40403'],
      ['GET /schemas/ids/99999999999999999999', 'error 40403'],
      ['GET /subjects/a/versions/0', 'error 42202'],
      ['GET /subjects/a/versions/first', 'error 42202'],
      ['POST /subjects/a/versions', {}, 'error 42201'],
      ['POST /subjects/a/versions', { schema: '' }, 'error 42201'],
      ['POST /subjects/a/versions', { schema: '{"type":"strung"}' }, 'error 42201'],
      ['POST /subjects/a/versions', { ...v1, schemaType: 'XML' }, 'error 42201'],
      ['POST /subjects/b/versions', { schemaType: 'PROTOBUF', schema: 'message' }, 'error 42201'],
      ['POST /subjects/b/versions', json({ type: 'strung' }), 'error 42201'],
      ['POST /subjects/a/versions', { ...v2, version: 7 }, 'error 42201'],
      ['POST /subjects/a/versions', { ...v2, ruleSet: { domainRules: [{ name: 'encrypt' }] } }, 'error 42205'],
      ['POST /subjects/:.other:a/versions', v1, 'error 42208'],
      ['POST /subjects/a%0Ab/versions', v1, 'error 42208'],
      ['POST /subjects/b/versions', proto('message A {'.repeat(200) + '}'.repeat(200)), 'error 42201'],
      ['POST /subjects/b/versions', { schema: JSON.stringify(chainOfRecords) }, 'error 42201'],
      ['GET /exporters', 'error 404'],
      ['GET /subjects/a/metadata', 'error 404'],
      ['GET /subjects/a/versions', [1]],
    ]));

  test('config, and the compatibility endpoints', () =>
    play([
      ['GET /config', { compatibilityLevel: 'BACKWARD' }],
      ['GET /config/a', 'error 40408'],
      ['GET /config/a?defaultToGlobal=true', { compatibilityLevel: 'BACKWARD' }],
      ['PUT /config', { compatibility: 'SIDEWAYS' }, 'error 42203'],
      ['PUT /config', { compatibility: 'FULL', alias: 'b' }, 'error 42203'],
      ['PUT /config', {}, 'error 42203'],
      ['POST /compatibility/subjects/a/versions/latest', v1, { is_compatible: true }],
      ['POST /subjects/a/versions', v1, { id: 1 }],
      ['POST /subjects/a/versions', avro('id', 'note'), 'error 409'],
      ['POST /subjects/a/versions', json({}), 'error 409'],
      ['POST /subjects/a/versions', v2, { id: 2 }],
      ['PUT /config/a', { compatibility: 'backward_transitive' }, { compatibility: 'BACKWARD_TRANSITIVE' }],
      ['PUT /config/a', { normalize: true }, { normalize: true }],
      ['GET /config/a', { compatibilityLevel: 'BACKWARD_TRANSITIVE', normalize: true }],
      ['POST /compatibility/subjects/a/versions/latest', avro('id', 'note'), { is_compatible: true }],
      ['POST /compatibility/subjects/a/versions/1', avro('id', 'note'), { is_compatible: false }],
      ['POST /compatibility/subjects/a/versions/3', v1, 'error 40402'],
      [
        'POST /compatibility/subjects/a/versions?verbose=true',
        avro('id', 'note'),
        { is_compatible: false, messages: [expect.stringContaining('version 1')] },
      ],
      ['POST /subjects/a/versions', avro('id', 'note'), 'error 409'],
      ['DELETE /config/a', { compatibilityLevel: 'BACKWARD_TRANSITIVE', normalize: true }],
      ['DELETE /config/a', 'error 40401'],
      ['PUT /config', { compatibility: 'NONE' }, { compatibility: 'NONE' }],
      ['POST /subjects/a/versions', json({}), { id: 3 }],
    ]));

  test('soft and permanent deletes', () =>
    play([
      ['POST /subjects/a/versions', v1, { id: 1 }],
      ['POST /subjects/a/versions', v2, { id: 2 }],
      ['DELETE /subjects/a/versions/2?permanent=true', 'error 40407'],
      ['DELETE /subjects/a/versions/latest', 2],
      ['DELETE /subjects/a/versions/2', 'error 40406'],
      ['GET /subjects/a/versions/2', 'error 40402'],
      ['GET /subjects/a/versions?deleted=true', [1, 2]],
      ['POST /subjects/a', v2, 'error 40403'],
      ['POST /subjects/a?deleted=true', v2, expect.objectContaining({ version: 2 })],
      ['GET /schemas/ids/2', v2],
      ['POST /subjects/a/versions', v3, { id: 3 }],
      ['GET /subjects/a/versions', [1, 3]],
      ['DELETE /subjects/a/versions/2?permanent=true', 2],
      ['GET /schemas/ids/2', 'error 40403'],
      ['PUT /config/a', { compatibility: 'NONE' }, { compatibility: 'NONE' }],
      ['DELETE /subjects/a?permanent=true', 'error 40405'],
      ['DELETE /subjects/a', [1, 3]],
      ['DELETE /subjects/a', 'error 40404'],
      ['GET /config/a', 'error 40408'],
      ['GET /subjects', []],
      ['GET /subjects?deleted=true', ['a']],
      ['POST /subjects/b/versions', v1, { id: 1 }],
      ['DELETE /subjects/a?permanent=true', [1, 3]],
      ['DELETE /subjects/a', 'error 40401'],
      ['GET /schemas/ids/1', v1],
      ['POST /subjects/a/versions', v3, { id: 4 }],
      ['GET /subjects/a/versions', [1]],
    ]));

  test('references, which hold what they name in place', () => {
    const money = (type: string) => ({ schema: JSON.stringify(record('Money', { name: 'units', type })) });
    const order = (version: number) => ({
      ...avro({ name: 'total', type: 'Money' }),
      references: [reference('shop.Money', 'money', version)],
    });
    const inlined = avro({ name: 'total', type: JSON.parse(money('int').schema) });
    return play([
      ['POST /subjects/a/versions', order(1), 'error 42201'],
      ['POST /subjects/money/versions', money('int'), { id: 1 }],
      ['POST /subjects/a/versions', order(-1), { id: 2 }],
      ['GET /schemas/ids/2', order(1)],
      ['POST /subjects/b/versions?', { ...json({}), references: order(1).references }, 'error 42201'],
      ['POST /subjects/a/versions', inlined, { id: 2 }],
      [
        'GET /schemas/ids/2/schema?format=resolved',
        expect.objectContaining({ fields: [{ name: 'total', type: expect.any(Object) }] }),
      ],
      ['GET /subjects/money/versions/1/referencedby', [2]],
      ['PUT /config/money', { compatibility: 'NONE' }, { compatibility: 'NONE' }],
      ['POST /subjects/money/versions', money('string'), { id: 3 }],
      ['POST /subjects/a/versions', order(2), 'error 409'],
      ['DELETE /subjects/money/versions/1', 'error 42206'],
      ['DELETE /subjects/money', 'error 42206'],
      ['DELETE /subjects/a', [1]],
      ['DELETE /subjects/money', [1, 2]],
      ['DELETE /subjects/money?permanent=true', 'error 42206'],
      ['DELETE /subjects/a?permanent=true', [1]],
      ['DELETE /subjects/money?permanent=true', [1, 2]],
    ]);
  });

  test('read-only and import modes', () =>
    play([
      ['GET /mode', { mode: 'READWRITE' }],
      ['GET /mode/a', 'error 40409'],
      ['PUT /mode', { mode: 'SOMETIMES' }, 'error 42204'],
      ['POST /subjects/a/versions', { ...v1, id: 40 }, 'error 42205'],
      ['PUT /mode', { mode: 'IMPORT' }, { mode: 'IMPORT' }],
      ['POST /subjects/a/versions', v1, 'error 42205'],
      ['POST /subjects/a/versions', { ...v1, id: 40, version: 3 }, { id: 40 }],
      ['POST /subjects/a/versions', { ...v1, id: 40, version: 3 }, { id: 40 }],
      ['POST /subjects/a/versions', { ...v2, id: 41, version: 3 }, 'error 42205'],
      ['POST /subjects/b/versions', { ...v2, id: 40 }, 'error 42205'],
      ['PUT /mode', { mode: 'READWRITE' }, { mode: 'READWRITE' }],
      ['PUT /mode', { mode: 'IMPORT' }, 'error 42205'],
      ['POST /subjects/a/versions', v2, { id: 41 }],
      ['GET /subjects/a/versions', [3, 4]],
      ['PUT /mode/a', { mode: 'READONLY' }, { mode: 'READONLY' }],
      ['POST /subjects/a/versions', v2, { id: 41 }],
      ['POST /subjects/a/versions', v3, 'error 42205'],
      ['DELETE /subjects/a', 'error 42205'],
      ['DELETE /mode/a', { mode: 'READONLY' }],
      ['POST /subjects/a/versions', v3, { id: 42 }],
    ]));

  test('which spellings are one schema', async () => {
    const { register, result } = await open();
    const respelt =
      '{ "fields": [{"type": {"type": "string"}, "name": "id"}], "name": "shop.Order", "type": "record" }';
    const cases: [first: object, second: object, plain: boolean, normalized: boolean][] = [
      [v1, { schema: respelt }, true, true],
      [v1, avro({ name: 'id', type: 'string', doc: 'The key' }), false, false],
      [json({ type: 'string' }), { schemaType: 'JSON', schema: '{ "type" :\n"string" }' }, true, true],
      [json({ type: 'string', title: 'a' }), json({ title: 'a', type: 'string' }), false, true],
      [proto('message A { int32 a = 1; }'), proto('// Note\nmessage A {\n int32 a=1;\n}'), true, true],
      [proto('message B { B a = 1; bool b = 2; }'), proto('message B { bool b = 2; .shop.B a = 1; }'), false, true],
      [proto('message A {} message B {}'), proto('message B {} message A {}'), false, false],
    ];
    await result('PUT /config', { compatibility: 'NONE' });
    for (const [index, [first, second, ...expected]] of cases.entries()) {
      const id = await register(`s${index}`, first);
      const normalized = await register(`s${index}`, second, '?normalize=true');
      expect([index, (await register(`s${index}`, second)) === id, normalized === id]).toEqual([index, ...expected]);
    }
  });

  test('a guid goes to the clients that ask for it, and finds the schema', async () => {
    const { ask, result } = await open();
    const { body } = await ask('POST /subjects/a/versions', v1, { 'confluent-accept-unknown-properties': 'true' });
    expect(body).toMatchObject({ id: 1, version: 1, guid: expect.stringMatching(/^[\da-f-]{36}$/) });
    expect(await result(`GET /schemas/guids/${body.guid}`)).toEqual(v1);
  });

  test('an id is not given again after a permanent delete, an export and an import', async () => {
    const [from, to] = [await engine.database(), await engine.database()];
    const before = await open(from);
    await before.register('a', v1);
    await before.register('b', v2);
    await before.result('DELETE /subjects/b');
    await before.result('DELETE /subjects/b?permanent=true');
    const output = new PassThrough();
    const [exported] = await Promise.all([text(output), exportDatabase(from, output).then(() => output.end())]);
    await importDatabase(to, Readable.from([exported]));

    const after = await open(to);
    expect(await after.result('GET /schemas/ids/1')).toEqual(v1);
    expect(await after.register('b', v3)).toBe(3);
    await after.result('PUT /mode/c', { mode: 'IMPORT' });
    expect(await after.register('c', { ...v3, id: 2 })).toBe('error 42205');
  });

  test('of racing registrations that conflict, on two instances, one gets in', async () => {
    const db = await engine.database();
    const instances = [await open(db), await open(db)];
    await instances[0]!.register('a', v1);
    const rivals = [
      ['int', 0],
      ['string', ''],
      ['boolean', true],
      [{ type: 'array', items: 'int' }, []],
    ] as const;
    const results = await Promise.all(
      rivals.map(([type, value], index) =>
        instances[index % 2]!.register('a', avro('id', { name: 'x', type, default: value })),
      ),
    );
    expect(results.map(String).sort()).toEqual(['2', 'error 409', 'error 409', 'error 409']);
    expect(await Promise.all(instances.map(({ register }, index) => register(`b${index}`, v3)))).toEqual([3, 3]);
  });

  test('a schema that names a file or a URL is refused, and neither is read', async () => {
    const log: string[] = [];
    const bystander = await engine.broker({ log: (line) => log.push(line) });
    const { url } = await engine.broker();
    const { register } = registryAt(url);
    const file = require.resolve('protobufjs/google/protobuf/api.proto');
    for (const schema of [
      json({ $ref: `${bystander.url}/asked` }),
      json({ $ref: `file://${require.resolve('../package.json')}` }),
      json({ $ref: 'package.json' }),
      proto(`import "${file}"; message A { google.protobuf.Api api = 1; }`),
    ]) {
      expect(await register('a', schema)).toBe('error 42201');
    }
    expect(log.join()).not.toContain('asked');
    expect((await send(url, '/subjects')).headers['content-type']).toBe('application/vnd.schemaregistry.v1+json');
  });
});
