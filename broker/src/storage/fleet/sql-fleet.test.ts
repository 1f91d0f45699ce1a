import { pactDocument } from '@readset/contract';
import { type Fleet, MemoryFleet, type Stay } from '@readset/rules';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describeEngines } from '../../testing/describe-engines';
import { driverOf } from '../../testing/driver';
import { histories, RUNS, START, VERSIONS } from '../../testing/histories';
import { consumerVersion, DAY, deployment, producerVersion } from '../../testing/samples';
import { claimDeployment } from '../history/claims';
import { recordReplay } from '../replays';

const NOW = START + 30 * DAY;
const applications = ['billing', 'nobody'];

/** For each key, when its last stay ended. Recording a live version again starts a new stay in memory, but not in SQL. */
function lastEnds(stays: Stay[], keyOf: (stay: Stay) => unknown) {
  const sorted = stays.toSorted((a, b) => (a.until ?? NOW) - (b.until ?? NOW));
  return Object.fromEntries(sorted.map((stay) => [`${stay.environment} ${String(keyOf(stay))}`, stay.until ?? 'live']));
}

async function viewOf(fleet: Fleet) {
  const scope = { applications };
  const live = await fleet.live(scope, NOW);
  const during = await fleet.staysDuring(
    { applications, environment: 'production' },
    START + 3.5 * DAY,
    START + 6.5 * DAY,
  );
  const names = (stays: Stay[]) =>
    [...new Set(stays.map(({ environment, kind, version }) => `${environment} ${kind} ${version.version}`))].sort();
  const gone = VERSIONS.filter(({ version }) => !live.some((stay) => stay.version.version === version));
  return {
    live: names(live),
    during: names(during),
    offers: lastEnds(
      [...(await fleet.formerOffers(scope, NOW)), ...live.filter(({ version }) => version.offer)],
      ({ version }) => version.offer?.hash,
    ),
    contracts: lastEnds(
      [...(await fleet.endedSince(scope, START + 4 * DAY, NOW)), ...live],
      ({ version }) => version.contracts[0]?.hash,
    ),
    lastStays: await Promise.all(gone.map(async (version) => (await fleet.lastStay('production', version))?.until)),
    arrivals: await fleet.firstArrivals('production', applications),
    history: await fleet.offerHistory('billing'),
    heads: (await fleet.mainHeads(applications)).map(({ version, standsIn }) => [version, standsIn]),
    beforeHead: (await fleet.mainHeads(applications, undefined, 'v4')).map(({ version }) => version),
    links: [
      await fleet.consumersOf(['checkout'], []),
      await fleet.consumersOf([], ['orders']),
      await fleet.producersOf(['invoices', 'x']),
    ],
  };
}

describeEngines('the SQL fleet', (engine) => {
  test('given events in any order, agrees with the in-memory fleet given them in order', async () => {
    const shuffled = histories.chain((events) =>
      fc.tuple(fc.constant(events), fc.shuffledSubarray(events, { minLength: events.length })),
    );
    await fc.assert(
      fc.asyncProperty(shuffled, async ([inOrder, anyOrder]) => {
        const memory = new MemoryFleet();
        const { store, publish, record, ask } = driverOf(await engine.store({ now: () => new Date(NOW) }));
        for (const version of VERSIONS) {
          memory.publish(version);
          await publish({ ...version, contracts: version.contracts.map(pactDocument) });
        }
        for (const event of inOrder) memory.record(event, Date.parse(event.at));
        for (const event of anyOrder) await record(event);
        expect(await ask(viewOf)).toEqual(await viewOf(memory));
        await store.close();
      }),
      RUNS,
    );
  });

  test('an expired claim has left at its expiry, before and after the next write', async () => {
    let now = NOW;
    const { store, publish, record, ask } = driverOf(await engine.store({ now: () => new Date(now) }));
    await publish(producerVersion('1', ['id']));
    await publish(producerVersion('2', ['id', 'total']));
    const versions = [{ application: 'checkout', version: '2' }];
    await store.write((session) => claimDeployment(session, { environment: 'production', versions, claimMs: 1000 }));
    const former = () => ask((fleet) => fleet.formerOffers({ applications: ['checkout'] }, now));
    expect(await former()).toEqual([]);
    now += DAY;
    const left = [{ kind: 'claim', since: NOW, until: NOW + 1000, version: { version: '2' } }];
    expect(await former()).toMatchObject(left);
    await record(deployment('checkout', '1'));
    expect(await former()).toMatchObject(left);
  });

  test('a replay is stored once, the latest counts, and its 64-bit integers stay exact', async () => {
    const { store, publish, ask } = driverOf(await engine.store());
    const { contracts } = await publish(consumerVersion('1', ['id']));
    const key = { contractHash: contracts[0]!.hash, producer: 'checkout', producerVersion: 'never-published' };
    const findings = [
      { rule: 'r', severity: 'break', blocking: true, message: '\0', witness: 2n ** 62n + 1n } as const,
    ];
    const changes = [];
    for (const result of [{ success: true }, { success: true }, { success: false, findings }]) {
      changes.push(await store.write((session) => recordReplay(session, { ...key, ...result })));
    }
    expect(changes).toEqual([true, false, true]);
    expect(await ask((fleet) => fleet.replays([key, key, { ...key, producerVersion: 'other' }]))).toEqual([
      { ...key, success: false, findings },
    ]);
    await expect(
      store.write((session) => recordReplay(session, { ...key, contractHash: 'f00', success: true })),
    ).rejects.toMatchObject({ code: 'unknown-name' });
  });

  test('the same result, published 96 times in a day, is stored once', async () => {
    let now = NOW;
    const { store, publish } = driverOf(await engine.store({ now: () => new Date(now) }));
    const everyRow = () =>
      store.read(async ({ db, engine: { columns } }) => {
        const { rows } = await sql.raw<{ table_name: string }>(columns).execute(db);
        const contents = [];
        for (const table of new Set(rows.map((row) => row.table_name))) {
          contents.push((await sql`select * from ${sql.table(table)}`.execute(db)).rows);
        }
        return contents;
      });
    const build = async () => {
      const { contracts } = await publish(consumerVersion('1', ['id']));
      await publish(producerVersion('1', ['id']));
      const replay = { contractHash: contracts[0]!.hash, producer: 'checkout', producerVersion: '1', success: true };
      await store.write((session) => recordReplay(session, replay));
      now += DAY / 96;
    };
    await build();
    const once = await everyRow();
    for (let run = 1; run < 96; run++) await build();
    expect(await everyRow()).toEqual(once);
  });

  test('takes lists past both engines’ limits on parameters', async () => {
    const { publish, ask } = driverOf(await engine.store());
    await publish(producerVersion('1', ['id']));
    const topics = Array.from({ length: 70_000 }, (_, index) => `topic-${index}`);
    expect(await ask((fleet) => fleet.producersOf([...topics, 'orders']))).toEqual(['checkout']);
  });
});
