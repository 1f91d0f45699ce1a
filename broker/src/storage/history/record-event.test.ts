import type { EnvironmentEvent } from '@readset/contract';
import { describeEngines } from '../../testing/describe-engines';
import { driverOf } from '../../testing/driver';
import { DAY, deployment, producerVersion } from '../../testing/samples';
import { createEnvironment } from '../environments';
import { claimDeployment } from './claims';

const deploy = (version: string, instance?: string) => deployment('checkout', version, { instance });
const event = (kind: string, more: object = {}) =>
  ({ kind, environment: 'production', application: 'checkout', ...more }) as EnvironmentEvent;

describeEngines('recording events', (engine) => {
  async function open() {
    const clock = { now: Date.UTC(2027, 0, 10) };
    const driver = driverOf(await engine.store({ now: () => new Date(clock.now) }));
    for (const version of ['1', '2']) await driver.publish(producerVersion(version, ['id']));
    const claim = (version: string) =>
      driver.store.write((session) =>
        claimDeployment(session, { environment: 'production', versions: [{ application: 'checkout', version }] }),
      );
    return { ...driver, clock, claim };
  }

  test.each<[string, EnvironmentEvent[], string[]]>([
    [
      'a deployment replaces the last, even within a millisecond',
      [deploy('1'), deploy('2'), deploy('1')],
      ['deployment 1'],
    ],
    ['instances stand side by side', [deploy('1', 'eu'), deploy('2', 'us')], ['deployment 1 eu', 'deployment 2 us']],
    [
      'undeploying an instance',
      [deploy('1', 'eu'), deploy('1', 'us'), event('undeployment', { instance: 'eu' })],
      ['deployment 1 us'],
    ],
    [
      'undeploying a version',
      [deploy('1', 'eu'), deploy('2', 'us'), event('undeployment', { version: '2' })],
      ['deployment 1 eu'],
    ],
    [
      'undeploying everything but releases',
      [deploy('1', 'eu'), deploy('2'), event('release', { version: '1' }), event('undeployment')],
      ['release 1'],
    ],
    [
      'releases add up',
      [event('release', { version: '1' }), event('release', { version: '2' })],
      ['release 1', 'release 2'],
    ],
    [
      'the end of support',
      [
        event('release', { version: '1' }),
        event('release', { version: '2' }),
        event('support-ended', { version: '1' }),
      ],
      ['release 2'],
    ],
    ['a backfill leaves the present alone', [deploy('2'), { ...deploy('1'), at: '2027-01-01' }], ['deployment 2']],
  ])('%s', async (_name, events, expected) => {
    const { record, live } = await open();
    for (const each of events) await record(each);
    expect(await live()).toEqual(expected);
  });

  test('says when it changed nothing', async () => {
    const { record } = await open();
    const backfill = { ...deploy('2'), at: '2027-01-01' };
    const purge = event('purge', { topic: 'orders' });
    const changes = [];
    for (const each of [deploy('1'), deploy('1'), backfill, backfill, purge, { ...purge, at: '2027-01-01' }])
      changes.push(await record(each));
    expect(changes).toEqual([true, false, true, false, true, false]);
  });

  test('an instance whose clock is behind still records the newest deployment', async () => {
    const { record, live, clock } = await open();
    await record(deploy('1'));
    clock.now -= 5000;
    await record(deploy('2'));
    expect(await live()).toEqual(['deployment 2']);
  });

  test.each<[EnvironmentEvent, string, string]>([
    [{ ...deploy('1'), environment: 'prodution' }, 'unknown-name', 'production'],
    [deployment('chekout', '1'), 'unknown-name', 'checkout'],
    [deploy('11'), 'unknown-name', 'Nearest: 1'],
    [event('undeployment', { instance: 'eu-wset' }), 'unknown-name', 'eu-west'],
    [event('purge', { topic: 'order' }), 'unknown-name', 'orders'],
    [{ ...deploy('1'), at: '2027-02-01' }, 'bad-input', 'future'],
  ])('refuses %j', async (mistake, code, hint) => {
    const { record } = await open();
    await record(deploy('1', 'eu-west'));
    await expect(record(mistake)).rejects.toMatchObject({ code, message: expect.stringContaining(hint) });
  });

  test('an environment is created once, and never as a twin in another case', async () => {
    const { store } = await open();
    const create = (name: string) => store.write((session) => createEnvironment(session, name));
    expect([await create('staging'), await create('staging'), await create('test')]).toEqual([true, false, false]);
    await expect(create('Production')).rejects.toMatchObject({ code: 'conflict' });
  });

  test('a claim stands beside the old version until it is deployed, withdrawn or expires', async () => {
    const { record, live, claim, clock } = await open();
    await record(deploy('1'));
    await claim('2');
    await claim('2');
    await record({ ...deploy('2', 'old'), at: '2027-01-01' });
    await record(event('undeployment', { instance: 'old' }));
    expect(await live()).toEqual(['claim 2', 'deployment 1']);
    await record(event('undeployment', { version: '2' }));
    expect(await live()).toEqual(['deployment 1']);
    await claim('2');
    clock.now += DAY;
    expect(await live()).toEqual(['deployment 1']);
    await claim('2');
    await record(deploy('2'));
    expect(await live()).toEqual(['deployment 2']);
  });
});
