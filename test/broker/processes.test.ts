import { setTimeout as pause } from 'node:timers/promises';
import { BrokerClient } from '@readset/client';
import type { Publication } from '@readset/contract';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { driverOf } from '../../broker/src/testing/driver';
import { consumerVersion, deployment, offerOf, pactOf, producerVersion } from '../../broker/src/testing/samples';
import { spawnBroker } from '../testing/spawn-broker';

const CASES = Number(process.env.READSET_CASES ?? 6000);
const KILLS = Math.ceil(CASES / 2000);
const RACES = Math.ceil(CASES / 500);
const WRITERS = ['a', 'b', 'c', 'd'];
const MOST_WRITES = 500;

function wholeVersion(application: string, version: string): Publication {
  const contracts = ['checkout', 'stock'].map((producer) => pactOf(application, [version], producer));
  return { application, version, branch: 'main', contracts, offer: offerOf([version], application, application) };
}

describeEngines('broker processes', (engine) => {
  test(`killed ${KILLS} times amid writes, it loses nothing acknowledged and keeps nothing half-written`, async () => {
    const db = await engine.database();
    const published: string[] = [];
    const deployed: string[] = [];
    for (let kill = 0; kill < KILLS; kill++) {
      const broker = await spawnBroker({ db });
      const client = new BrokerClient(broker);
      const enough = deployed.length + WRITERS.length;
      const writers = WRITERS.map(async (application) => {
        for (let write = 0; write < MOST_WRITES; write++) {
          const version = `v${kill}_${write}`;
          await client.publish(wholeVersion(application, version));
          published.push(`${application}@${version}`);
          await client.record(deployment(application, version));
          deployed.push(`${application}@${version}`);
        }
      }).map((writer) => writer.catch((error) => error.code));
      for (let waits = 0; deployed.length < enough && waits < 5000; waits++) await pause(5);
      await pause((kill * 7) % 23);
      await broker.stop('SIGKILL');
      expect(await Promise.all(writers)).toEqual(WRITERS.map(() => 'unreachable'));
    }

    const { store, ask } = driverOf(await engine.store({ db }));
    const rows = await store.read(({ db }) =>
      db.selectFrom('versions').select(['application', 'name as version']).execute(),
    );
    const name = ({ application, version }: (typeof rows)[number]) => `${application}@${version}`;
    expect(rows.map(name)).toEqual(expect.arrayContaining(published));
    await ask(async (fleet, now) => {
      for (const { contracts, offer } of await fleet.versions(rows)) {
        expect(await Promise.all(contracts.map(({ hash }) => fleet.contract(hash)))).toHaveLength(2);
        expect(await fleet.offer(offer!.hash)).toHaveProperty('topics');
      }
      const stays = await fleet.staysDuring({ applications: WRITERS }, 0, Number.POSITIVE_INFINITY);
      expect(stays.map(({ version }) => name(version))).toEqual(expect.arrayContaining(deployed));
      expect(await fleet.live({ applications: WRITERS }, now.getTime())).toHaveLength(
        stays.filter(({ until }) => !until).length,
      );
      expect(stays.filter(({ until }) => !until)).toHaveLength(
        new Set(stays.map(({ version }) => version.application)).size,
      );
      expect(await fleet.formerOffers({ applications: WRITERS }, now.getTime())).toHaveLength(
        stays.filter(({ until }) => until).length,
      );
    });
  }, 600_000);

  test(`two that start together share a database, one claim wins each of ${RACES} races, and SIGTERM stops them`, async () => {
    const db = await engine.database();
    const brokers = await Promise.all([spawnBroker({ db }), spawnBroker({ db })]);
    const [left, right] = brokers.map((broker) => new BrokerClient(broker)) as [BrokerClient, BrokerClient];
    await left.publish(producerVersion('1', ['id', 'total']));
    await left.publish(producerVersion('2', ['id']));
    await right.publish(consumerVersion('1', ['id']));
    await right.publish(consumerVersion('2', ['id', 'total']));

    for (let race = 0; race < RACES; race++) {
      const environment = `race-${race}`;
      await left.createEnvironment(environment);
      for (const application of ['checkout', 'billing'])
        await right.record({ ...deployment(application, '1'), environment });
      const both = async (claim: boolean) => {
        const ask = (client: BrokerClient, application: string) =>
          client.canIDeploy({ environment, versions: [{ application, version: '2' }], claim });
        return (await Promise.all([ask(left, 'checkout'), ask(right, 'billing')])).map(({ verdict }) => verdict).sort();
      };
      expect(await both(false)).toEqual(['yes', 'yes']);
      expect(await both(true)).toEqual(['no', 'yes']);
    }
    expect(await Promise.all(brokers.map((broker) => broker.stop('SIGTERM')))).toEqual([0, 0]);
  }, 600_000);
});
