import { PLAIN } from '../testing/orders';
import { blockers, calling, excuses, ordersApi, reading, World, writing } from '../testing/world';

describe('replays', () => {
  const served = () => new World().run('checkout@1', []).publish('web@1', calling('id'));

  test('what no schema covers is unknown until a replay, and the latest counts', async () => {
    const world = served();
    expect(await world.canIDeploy('web@1')).toMatchObject({
      verdict: 'unknown',
      findings: [{ rule: 'replay-missing' }],
    });
    expect(blockers(await world.replay('web@1', 'checkout@1', false).canIDeploy('web@1'))).toEqual([
      'replay-failed web@1 checkout@1',
    ]);
    expect((await world.replay('web@1', 'checkout@1', true).canIDeploy('web@1')).verdict).toBe('yes');
  });

  test.each([
    [404, false, 'yes'],
    [404, true, 'no'],
    [201, false, 'no'],
  ])('a status %d that is not listed, after a passing replay (skipped: %j): %s', async (status, skip, verdict) => {
    const world = new World().run('checkout@1', { openapi: ordersApi(['id']) });
    world.publish('web@1', { ...calling(), status });
    const [{ rule, blocking, interaction }] = (await world.canIDeploy('web@1')).findings;
    expect([rule, blocking]).toEqual(['response-missing', true]);
    world.replay('web@1', 'checkout@1', true, { skipped: skip ? [interaction] : [] });
    expect((await world.canIDeploy('web@1')).verdict).toBe(verdict);
  });

  test('a replay holds for the same contract in any version, and for one producer version', async () => {
    const world = served()
      .replay('web@1', 'checkout@1', true)
      .publish('web@2', calling('id'))
      .publish('web@3', calling('total'));
    expect([(await world.canIDeploy('web@2')).verdict, (await world.canIDeploy('web@3')).verdict]).toEqual([
      'yes',
      'unknown',
    ]);
    expect((await world.record('deployment', 'web@2').publish('checkout@2', []).canIDeploy('checkout@2')).verdict).toBe(
      'unknown',
    );
  });

  test('a skipped interaction is still unknown', async () => {
    const world = served().replay('web@1', 'checkout@1', true, { skipped: ['interaction 1'] });
    expect((await world.canIDeploy('web@1')).verdict).toBe('unknown');
  });

  test('a failed one is a no, whatever the schemas say', async () => {
    const findings = [{ rule: 'response-mismatch', severity: 'break', blocking: true, field: 'id', message: 'No id.' }];
    const world = new World().run('checkout@1', { openapi: ordersApi(['id']) }).publish('web@1', calling('id'));
    expect((await world.canIDeploy('web@1')).verdict).toBe('yes');
    world.replay('web@1', 'checkout@1', false, { findings });
    expect(blockers(await world.canIDeploy('web@1'))).toEqual(['response-mismatch web@1 checkout@1 id']);
  });

  test.each([
    ['no readset.yaml', [], reading('id')],
    ['a topic with no schema', writing(), reading('id')],
    ['no OpenAPI file any more', PLAIN, calling('id')],
  ])('a producer version with %s needs one', async (_name, content, need) => {
    const world = new World()
      .run('checkout@1', { ...PLAIN, openapi: ordersApi(['id']) })
      .run('billing@1', need)
      .publish('checkout@2', content);
    expect((await world.canIDeploy('checkout@2')).verdict).toBe('unknown');
    expect((await world.replay('billing@1', 'checkout@2', true).canIDeploy('checkout@2')).verdict).toBe('yes');
  });

  test('of three producers, one has 500 results and one is ignored', async () => {
    const world = new World().publish(
      'web@1',
      ['a', 'b', 'c'].map((from) => ({ ...calling('id'), from })),
    );
    for (const name of ['a@1', 'b@1', 'c@1']) world.run(name, []);
    world.replay('web@1', 'a@1', true);
    for (let count = 1; count <= 500; count++) world.replay('web@1', 'b@1', count % 2 === 0);
    const answer = await world.canIDeploy('web@1', { ignore: ['c'] });
    expect([answer.verdict, excuses(answer)]).toEqual(['yes', ['replay-missing ignored']]);
    expect((await world.replay('web@1', 'c@1', true).canIDeploy('web@1')).verdict).toBe('yes');
  });
});
