import { canIDeploy, canIDrop } from '@readset/rules';
import { describeEngines } from '../../testing/describe-engines';
import { driverOf } from '../../testing/driver';
import { consumerVersion, DAY, deployment, offerOf, producerVersion } from '../../testing/samples';
import { addLabel } from '../labels';
import { requireVersion } from '../versions';
import { pruneDatabase } from './prune-database';

const daysAgo = (days: number) => new Date(Date.now() - days * DAY);

describeEngines('pruning', (engine) => {
  async function agedFleet(graceMs?: number) {
    const db = await engine.database();
    let age = 400;
    const driver = driverOf(await engine.store({ db, now: () => daysAgo(age) }));
    const { publish, record } = driver;
    const checkout = (version: string, fields: string[], branch = 'main') =>
      publish({ ...producerVersion(version, []), branch, offer: { ...offerOf(fields), graceMs } });
    await checkout('first', ['id', 'old']);
    await checkout('middle', ['id', 'old']);
    await checkout('last-of-schema', ['id', 'old']);
    await checkout('live', ['id', 'old', 'new']);
    await checkout('abandoned', ['id', 'draft'], 'topic');
    await checkout('tagged', ['id', 'old', 'new'], 'topic');
    await checkout('head', ['id', 'old', 'new']);
    await driver.store.write(async (session) =>
      addLabel(session, await requireVersion(session, { application: 'checkout', version: 'tagged' }), {
        kind: 'tag',
        name: 'prod',
      }),
    );
    const billing = {
      first: ['id'],
      'reads-old': ['old'],
      'long-gone': ['id', 'old'],
      'lately-gone': ['new'],
      live: ['id'],
    };
    for (const [version, reads] of Object.entries(billing)) await publish(consumerVersion(version, reads));
    for (const version of ['first', 'middle', 'last-of-schema', 'live']) {
      age -= 10;
      await record(deployment('checkout', version));
    }
    for (const [version, when] of [
      ['first', 300],
      ['reads-old', 250],
      ['long-gone', 200],
      ['lately-gone', 150],
      ['live', 2],
    ] as const) {
      age = when;
      await record(deployment('billing', version));
    }
    age = 0;
    await checkout('recent', ['id', 'draft2'], 'topic');
    const versions = async (application: string) =>
      (await driver.ask((fleet) => fleet.recentVersions(application))).reverse();
    return { ...driver, db, versions };
  }

  test('removes only what no gate can need, and changes no answer', async () => {
    const { db, ask, versions } = await agedFleet();
    const answers = () =>
      ask(async (fleet, now) => [
        await canIDrop(fleet, { producer: 'checkout', field: 'old' }, now),
        await canIDrop(fleet, { producer: 'checkout', field: 'new' }, now),
        await canIDeploy(
          fleet,
          { environment: 'production', versions: [{ application: 'billing', version: 'lately-gone' }] },
          now,
        ),
        await fleet.offerHistory('checkout'),
      ]);
    const before = await answers();
    const counts = { versions: 4, contracts: 2, offers: 1 };
    expect(await pruneDatabase(db, { olderThanMs: 90 * DAY, dryRun: true })).toEqual(counts);
    expect(await pruneDatabase(db, { olderThanMs: 90 * DAY })).toEqual(counts);
    expect(await versions('checkout')).toEqual(['first', 'last-of-schema', 'live', 'tagged', 'head', 'recent']);
    expect(await versions('billing')).toEqual(['first', 'lately-gone', 'live']);
    expect(await answers()).toEqual(before);
    expect(await pruneDatabase(db, { olderThanMs: 90 * DAY })).toEqual({ versions: 0, contracts: 0, offers: 0 });
  });

  test('keeps a consumer whose grace period is longer than the age asked for', async () => {
    const { db, versions } = await agedFleet(220 * DAY);
    await pruneDatabase(db, { olderThanMs: 0 });
    expect(await versions('billing')).toContain('reads-old');
  });

  test('keeps the last version to say what it consumes, while those after it say nothing', async () => {
    const db = await engine.database();
    let age = 400;
    const { publish, record, ask } = driverOf(await engine.store({ db, now: () => daysAgo(age) }));
    await publish(producerVersion('1', ['id']));
    await publish(consumerVersion('head', ['id']));
    for (const version of ['1', '2', '3', '4']) {
      age -= 10;
      await publish({
        ...consumerVersion(version, ['id']),
        branch: 'topic',
        ...(version !== '2' && { contracts: [] }),
      });
      await record(deployment('billing', version));
    }
    age = 0;
    await pruneDatabase(db, { olderThanMs: DAY });
    const question = { environment: 'production', versions: [{ application: 'checkout', version: '1' }] };
    expect((await ask((fleet, now) => canIDeploy(fleet, question, now))).verdict).toBe('unknown');
  });

  test('a later backfill does not stretch a stay over the pruned ones', async () => {
    const { db, record, ask } = await agedFleet();
    const end = () =>
      ask(async (fleet) => (await fleet.lastStay('production', { application: 'billing', version: 'first' }))?.until);
    const before = await end();
    await pruneDatabase(db, { olderThanMs: 90 * DAY });
    await record(deployment('billing', 'live', { at: daysAgo(350).toISOString() }));
    expect(await end()).toBe(before);
  });
});
