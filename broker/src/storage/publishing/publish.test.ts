import { BrokerClient } from '@readset/client';
import { contractHash, limits, mergeContracts, packPact, pactDocument, type Publication } from '@readset/contract';
import { describeEngines } from '../../testing/describe-engines';
import { driverOf } from '../../testing/driver';
import { consumerVersion, contractOf, deployment, offerOf, pactOf, producerVersion } from '../../testing/samples';
import { mainHeads } from '../fleet/version-queries';
import { ownTables } from '../migrations/migrate';
import type { Store } from '../store';
import { readPublication } from './read-publication';

const billing = (more: Partial<Publication>): Publication => ({
  application: 'billing',
  version: '1',
  contracts: [],
  ...more,
});
const reads = (field: string, producer?: string) => pactOf('billing', [field], producer);
const writes = (field: string) => offerOf([field], 'billing', 'invoices');
const shard = (index: number, total = 2) => ({ index, total });

function withReaderSchema(count: number, characters: number) {
  const text = JSON.stringify({ type: 'string', doc: 'x'.repeat(characters) });
  const reader = {
    schema: { format: 'avro', main: 'a.avsc', files: { 'a.avsc': text } },
    decoding: 'resolve',
  } as const;
  const interactions = Array.from({ length: count }, (_item, at) => contractOf('billing', [`f${at}`]).interactions[0]!);
  for (const { recording } of interactions) recording!.reader = reader;
  return { consumer: 'billing', producer: 'checkout', interactions };
}

const storedCharacters = (store: Store) =>
  store.read(async (session) => {
    let characters = 0;
    for (const table of await ownTables(session)) {
      for await (const row of session.engine.scan(session.db, table)) characters += JSON.stringify(row).length;
    }
    return characters;
  });

describeEngines('publishing', (engine) => {
  async function open() {
    const driver = driverOf(await engine.store());
    const summary = async () =>
      (await driver.ask((fleet) => fleet.versions([{ application: 'billing', version: '1' }])))[0]!;
    return { ...driver, summary };
  }

  test('the same again is a no-op', async () => {
    const { publish } = await open();
    const publication = billing({
      branch: 'main',
      mainBranch: 'main',
      contracts: [reads('id')],
      offer: writes('id'),
      accept: [{ reason: 'r' }],
    });
    expect(await publish(publication)).toMatchObject({
      changed: true,
      contracts: [{ producer: 'checkout', interactions: 1 }],
    });
    expect(await publish(publication)).toMatchObject({ changed: false });
  });

  test.each<[string, Partial<Publication>, Partial<Publication>]>([
    ['another contract', { contracts: [reads('id')] }, { contracts: [reads('total')] }],
    ['another set of producers', { contracts: [reads('id')] }, { contracts: [reads('id'), reads('id', 'stock')] }],
    ['another schema', { offer: writes('id') }, { offer: writes('total') }],
    ['another accept list', { accept: [{ reason: 'a' }] }, { accept: [{ reason: 'b' }] }],
    ['contracts after none', { noContracts: true }, { contracts: [reads('id')] }],
    ['none after contracts', { contracts: [reads('id')] }, { noContracts: true }],
    [
      'a changed shard',
      { shard: shard(1), contracts: [reads('id')] },
      { shard: shard(1), contracts: [reads('total')] },
    ],
    ['another number of shards', { shard: shard(1) }, { shard: shard(2, 3) }],
    ['a whole after a shard', { shard: shard(1) }, { contracts: [reads('id')] }],
  ])('%s under the same version is refused, and leaves nothing behind', async (_name, first, second) => {
    const { publish, summary, ask } = await open();
    await publish(billing({ ...first, branch: 'topic' }));
    const before = await summary();
    await expect(publish(billing({ ...second, branch: 'main' }))).rejects.toMatchObject({ code: 'conflict' });
    expect(await summary()).toEqual(before);
    expect(await ask((fleet) => fleet.mainHeads(['billing']))).toEqual([]);
  });

  test('a version, its contracts and its schemas may come separately, and one producer at a time', async () => {
    const { publish, summary } = await open();
    await publish(billing({}));
    await publish(billing({ contracts: [reads('id', 'stock')] }), { piecemeal: true });
    await publish(billing({ offer: writes('id') }));
    await publish(billing({ contracts: [reads('id')] }), { piecemeal: true });
    expect(await summary()).toMatchObject({
      contracts: [{ producer: 'checkout' }, { producer: 'stock' }],
      offer: { topics: [{ name: 'invoices' }] },
    });
    await expect(publish(billing({ contracts: [reads('total')] }), { piecemeal: true })).rejects.toMatchObject({
      code: 'conflict',
    });
  });

  test('shards, empty ones too, add up to the contract that one run would give', async () => {
    const { publish, summary, ask } = await open();
    expect((await publish(billing({ shard: shard(3, 3), contracts: [reads('id')] }))).missingShards).toEqual([1, 2]);
    await publish(billing({ shard: shard(1, 3), contracts: [reads('total')] }));
    expect((await summary()).missingShards).toEqual([2]);
    await publish(billing({ shard: shard(2, 3) }));
    const hash = contractHash(mergeContracts([contractOf('billing', ['total']), contractOf('billing', ['id'])])[0]!);
    expect(await summary()).toEqual({
      application: 'billing',
      version: '1',
      contracts: [expect.objectContaining({ hash })],
    });
    expect(contractHash(await ask((fleet) => fleet.contract(hash)))).toBe(hash);
  });

  test('what is stored grows with the number of shards, and not with its square', async () => {
    const storedAfter = async (total: number) => {
      const { publish, store } = await open();
      for (let index = 1; index <= total; index++) {
        await publish(billing({ shard: shard(index, total), contracts: [reads(`field${index}`)] }));
      }
      return storedCharacters(store);
    };
    expect(await storedAfter(24)).toBeLessThan(2.1 * (await storedAfter(12)));
  });

  test('a shard that comes again, before or after the last, changes nothing', async () => {
    const { publish } = await open();
    const [first, second] = ['id', 'total'].map((field, at) =>
      billing({ shard: shard(at + 1), contracts: [reads(field), reads('id', 'stock')] }),
    );
    const changes = [];
    for (const each of [first, first, second, first, second]) changes.push((await publish(each!)).changed);
    expect(changes).toEqual([true, false, true, false, false]);
  });

  test('a reader schema is sent and stored once, however many interactions have it', async () => {
    const db = await engine.database();
    const client = new BrokerClient(await engine.broker({ db }));
    const contract = withReaderSchema(100, 20_000);
    const lowered = jest.replaceProperty(limits, 'requestBytes', 100_000);
    const receipt = await client
      .publish(billing({ contracts: [pactDocument(contract)] }))
      .finally(() => lowered.restore());
    expect(receipt.contracts).toMatchObject([{ hash: contractHash(contract) }]);
    expect(await client.contract(contractHash(contract))).toEqual(pactDocument(mergeContracts([contract])[0]!));
    expect(await storedCharacters(await engine.store({ db }))).toBeLessThan(100_000);
  });

  test('a small request that would unpack past the limit is refused', async () => {
    const { interactions, ...rest } = packPact(pactDocument(withReaderSchema(1, 1_000_000)));
    const contracts = [{ ...rest, interactions: Array(1000).fill(interactions[0]) }];
    expect(() => readPublication(billing({ contracts }))).toThrow(expect.objectContaining({ code: 'over-limit' }));
  });

  test('a shard that takes the contract past the limit is refused, and the version stays partial', async () => {
    const { publish, summary } = await open();
    const oneShard = JSON.stringify(reads('total')).length;
    const lowered = jest.replaceProperty(limits, 'answerBytes', oneShard + 50);
    try {
      await publish(billing({ shard: shard(1), contracts: [reads('total')] }));
      await expect(publish(billing({ shard: shard(2), contracts: [reads('id')] }))).rejects.toMatchObject({
        code: 'over-limit',
      });
    } finally {
      lowered.restore();
    }
    expect((await summary()).missingShards).toEqual([2]);
  });

  test('the head of the main branch is the last version to join it', async () => {
    const { publish, ask } = await open();
    const headAfter = async (version: string, more: Partial<Publication>) => {
      await publish(billing({ version, ...more }));
      return (await ask((fleet) => fleet.mainHeads(['billing'])))[0]?.version;
    };
    expect(await headAfter('a', { branch: 'topic' })).toBeUndefined();
    expect(await headAfter('b', {})).toBe('b');
    expect(await headAfter('c', { branch: 'main' })).toBe('c');
    expect(await headAfter('a', { branch: 'main' })).toBe('a');
    expect(await headAfter('c', { branch: 'main' })).toBe('a');
    expect(await headAfter('d', { branch: 'trunk' })).toBe('a');
    expect(await headAfter('e', { branch: 'topic', mainBranch: 'trunk' })).toBe('d');
  });

  test("as a consumer's head, a version counts once it has said what it consumes", async () => {
    const { publish, store } = await open();
    const headAfter = async (version: string, more: Partial<Publication>) => {
      await publish(billing({ version, branch: 'main', ...more }));
      return (await store.read((session) => mainHeads(session, ['billing'], 'consumer')))[0]?.version;
    };
    expect(await headAfter('a', { contracts: [reads('id')] })).toBe('a');
    expect(await headAfter('b', { offer: writes('id') })).toBe('a');
    expect(await headAfter('b', { contracts: [reads('total')] })).toBe('b');
    expect(await headAfter('c', {})).toBe('b');
    expect(await headAfter('d', { noContracts: true })).toBe('d');
  });

  test('schemas that arrive after their version has left still count as retained', async () => {
    const { publish, record, ask } = await open();
    await publish({ ...producerVersion('1', []), offer: undefined });
    await publish(producerVersion('2', ['id']));
    await record(deployment('checkout', '1'));
    await record(deployment('checkout', '2'));
    await publish(producerVersion('1', ['old']));
    const former = await ask((fleet, now) => fleet.formerOffers({ applications: ['checkout'] }, now.getTime()));
    expect(former.map(({ version }) => version.version)).toEqual(['1']);
  });

  test.each([
    ['x'.repeat(256), 'over-limit'],
    ['1.0\r', 'bad-input'],
    ['a\0b', 'bad-input'],
    ['\ud800', 'bad-input'],
  ])('refuses the version name %j', async (version, code) => {
    await expect((await open()).publish(consumerVersion(version, ['id']))).rejects.toMatchObject({ code });
  });

  test.each([consumerVersion('1', ['id'], 'a@b'), billing({ contracts: [reads('id', '@shop/a@b')] })])(
    'refuses an application that APP@VERSION could not name',
    async (publication) => {
      const { publish, ask } = await open();
      await expect(publish(publication)).rejects.toMatchObject({ code: 'bad-input' });
      await publish(consumerVersion('1', ['id'], '@shop/billing'));
      expect(await ask((fleet) => fleet.applications())).toEqual(['@shop/billing', 'checkout']);
    },
  );

  test('names stay text', async () => {
    const { publish, ask } = await open();
    const wanted = ["o'; drop table versions; --", '__proto__', '007', '1e3', '支払い💳', '["a"]'].map((name) => ({
      application: name,
      version: name,
    }));
    for (const version of wanted) await publish({ ...version, contracts: [] });
    const found = await ask((fleet) => fleet.versions([...wanted, { application: '7', version: '7' }]));
    expect(found.map(({ version }) => version).sort()).toEqual(wanted.map(({ version }) => version).sort());
  });
});
