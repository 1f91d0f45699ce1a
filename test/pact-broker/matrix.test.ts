import { pruneDatabase } from '../../broker/src/storage/maintenance/prune-database';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { consumerVersion, DAY, deployment, producerVersion } from '../../broker/src/testing/samples';
import { halClient } from './testing/hal-client';
import { httpPact } from './testing/pacts';

describeEngines('the matrix', (engine) => {
  async function open(options?: Parameters<typeof engine.broker>[0]) {
    const hal = halClient((await engine.broker(options)).url);
    const deployable = async (...query: Parameters<typeof hal.matrix>) => {
      const { status, body } = await hal.matrix(...query);
      return status === 200 ? body.summary.deployable : status;
    };
    return { ...hal, deployable };
  }

  test('chooses versions, and what they must work with', async () => {
    const { publish, report, ok, readset, deployable } = await open();
    await publish(httpPact('web', ['id']), '1', { branch: 'main', tags: ['prod', 'old'] });
    await publish(httpPact('web', ['id', 'total']), '2', { branch: 'next', tags: ['prod'] });
    await publish(httpPact('web', ['id'], 'stock'), '2');
    await report('web@1', 'a', true);
    await report('web@2', 'a', false);
    await report('web@2', 'b', true);
    await ok('PUT', '/pacticipants/shop/branches/main/versions/a');
    await readset.record(deployment('shop', 'a'));
    await readset.record(deployment('web', '1', { instance: 'eu' }));
    await readset.record(deployment('web', '2', { instance: 'us' }));

    const web = (selector: object) => ({ pacticipant: 'web', ...selector });
    const ignore = (version: string) => `environment=production&ignore[][pacticipant]=web&ignore[][version]=${version}`;
    const cases: [Parameters<typeof deployable>[0], string, unknown][] = [
      [['web@1'], 'environment=production&limit=1', true],
      [['web@1'], 'environment=test', false],
      [[web({ branch: 'main' })], 'environment=production', true],
      [[web({ mainBranch: 'true' })], 'environment=production', true],
      [[web({ latest: 'true' })], 'environment=production', false],
      [[web({ tag: 'old', latest: 'true' })], 'environment=production', true],
      [['shop@a'], 'environment=production', false],
      [['shop@b'], 'environment=production', null],
      [['shop@a'], ignore('2'), true],
      [['shop@a'], ignore('1'), false],
      [['shop@a'], 'latest=true&mainBranch=true', true],
      [['shop@b'], 'latest=true&mainBranch=true', null],
      [['shop@a'], 'latest=true', false],
      [['shop@b'], 'latest=true', true],
      [['web@2'], 'latest=true', null],
      [['shop@b'], 'latest=true&tag=prod', true],
      [['shop@b'], 'latest=true&tag=old', null],
      [['shop@b', 'web@2'], 'latestby=cvpv', true],
      [['shop@a', 'web@2'], 'latestby=cvpv', false],
      [['shop@b', web({ tag: 'prod' })], 'latestby=cvpv', null],
      [['shop@b', web({ environment: 'production' })], 'latestby=cvpv', null],
      [['shop@z'], 'environment=test', 400],
      [['shpo@a'], 'environment=test', 400],
      [['shop@a'], 'environment=prod', 400],
      [['shop@a'], 'enviroment=production', 400],
      [['shop@a'], 'tag=prdo', 400],
      [['shop@a'], 'tag=prod&environment=test', 400],
      [['shop@'], 'environment=test', 400],
      [[web({ branch: 'gone' })], 'environment=test', 400],
      [[], 'environment=test', 400],
    ];
    for (const [versions, rest, expected] of cases) {
      expect([versions, rest, await deployable(versions, rest)]).toEqual([versions, rest, expected]);
    }
  });

  test.each([
    ['environment=production', 'production'],
    ['latest=true&tag=production', 'production'],
    ['latest=true&tag=prod', 'prod'],
  ])('with %s, a consumer waits for retained records', async (target, tag) => {
    let time = Date.UTC(2020, 0, 1);
    const db = await engine.database();
    const { ok, readset, matrix, deployable } = await open({ db, now: () => new Date(time) });
    await readset.publish(producerVersion('1', ['id']));
    await readset.publish(producerVersion('2', ['id', 'total']));
    await readset.publish(consumerVersion('1', ['total']));
    for (const version of ['1', '2']) {
      time += 30 * DAY;
      await ok('PUT', `/pacticipants/checkout/versions/${version}/tags/${tag}`);
    }

    await pruneDatabase(db, { olderThanMs: 0 });

    const { summary, notices } = (await matrix(['billing@1'], target)).body;
    expect(summary).toMatchObject({ deployable: false, failed: 1, safeAfter: new Date(time + 7 * DAY).toISOString() });
    expect(notices).toContainEqual({ type: 'error', text: expect.stringMatching(/^field-missing.*handler\.ts:7/) });
    time += 7 * DAY + 1;
    expect(await deployable(['billing@1'], target)).toBe(true);
  });

  test("an environment's tag, given again, records a rollback", async () => {
    const { publish, report, ok, deployable } = await open();
    await publish(httpPact('web', ['id', 'total']), '1');
    await publish(httpPact('web', ['id']), '2');
    await report('web@1', 'a', false);
    await report('web@2', 'a', true);
    const answers = [];
    for (const version of ['1', '2', '1']) {
      await ok('PUT', `/pacticipants/web/versions/${version}/tags/production`);
      answers.push(await deployable(['shop@a'], 'environment=production'));
    }
    expect(answers).toEqual([false, true, false]);
  });

  test('a result is evidence only for the interactions that it ran', async () => {
    const { publish, report, deployable } = await open();
    await publish(httpPact('web', ['id', 'total']), '1');
    const stories: [outcomes: Parameters<typeof report>[2][], expected: boolean | null][] = [
      [[{ id: true }], null],
      [[{ id: true }, { id: true }], null],
      [[{ id: true }, { total: true }], true],
      [[{ id: false }], false],
      [[true, { id: true }], true],
      [[true, { id: false }], false],
      [[true, false], false],
      [[false, true], true],
      [[false, { id: true }], false],
      [[false, { id: false }, { id: true }], false],
      [[{ id: true, total: false }, { id: true }], false],
      [[{ id: true, total: false }, { total: true }], true],
    ];
    for (const [index, [outcomes, expected]] of stories.entries()) {
      for (const outcome of outcomes) await report('web@1', `${index}`, outcome);
      expect([outcomes, await deployable(['web@1', `shop@${index}`])]).toEqual([outcomes, expected]);
    }
  });

  test('one failure among more consumers than a page holds is a no', async () => {
    const { publish, report, readset, matrix } = await open();
    for (let index = 0; index < 12; index += 1) {
      await publish(httpPact(`web${index}`, ['id']), '1');
      await readset.record(deployment(`web${index}`, '1'));
      await report(`web${index}@1`, 'a', index !== 5);
    }
    const { body } = await matrix(['shop@a'], 'environment=production&limit=2');
    expect(body.summary).toMatchObject({ deployable: false, success: 11, failed: 1, unknown: 0 });
  });
});
