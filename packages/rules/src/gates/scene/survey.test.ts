import { PLAIN, WITH_COUPON } from '../testing/orders';
import { blockers, day, reading, World } from '../testing/world';

async function verdicts(world: World) {
  const answers = [await world.canIDrop('coupon'), await world.verify(PLAIN), await world.canIDeploy('checkout@2')];
  return answers.map(({ verdict }) => verdict);
}

const shop = () => new World().run('checkout@1', WITH_COUPON).publish('checkout@2', PLAIN, { branch: 'drop' });

test.each([['release'], [undefined]])(
  'once the only consumer, on branch %s, has left, waiting is enough',
  async (branch) => {
    const world = shop().run('billing@1', reading('coupon'), { branch }).wait(1).record('undeployment', 'billing@1');
    expect((await world.canIDrop('coupon')).safeAfter).toBe(day(8));
    expect(await verdicts(world.wait(8))).toEqual(['yes', 'yes', 'yes']);
  },
);

test('a version on no branch holds a field before it is deployed', async () => {
  const world = shop().publish('billing@1', reading('coupon'), { branch: undefined });
  expect(await verdicts(world)).toEqual(['no', 'no', 'yes']);
});

test('a consumer that was only ever on a side branch is not a known one', async () => {
  const world = shop().publish('billing@1', reading('coupon'), { branch: 'idea' });
  expect(await verdicts(world)).toEqual(['unknown', 'unknown', 'yes']);
});

describe('a live version with no contracts', () => {
  const branch = 'release';

  test('may need anything, if the last that had some needed this producer', async () => {
    const world = shop().run('billing@1', reading('coupon'), { branch });
    world.wait(1).run('billing@2', [], { branch }).wait(1).run('billing@3', [], { branch }).wait(30);
    expect(await verdicts(world)).toEqual(['unknown', 'unknown', 'unknown']);
    expect(blockers(await world.canIDeploy('checkout@2'))).toEqual(['contracts-missing billing@3']);
    expect((await world.canIDeploy('checkout@2', { ignore: ['billing'] })).verdict).toBe('yes');
  });

  test.each([
    ['said so', [], { noContracts: true }],
    ['had moved to another producer', [{ reads: ['id'], from: 'refunds', topic: 'refunds' }], {}],
  ])('needs nothing, if an earlier one %s', async (_name, needs, more) => {
    const world = shop().run('billing@1', reading('coupon'), { branch });
    world
      .wait(1)
      .run('billing@2', needs, { branch, ...more })
      .wait(1)
      .run('billing@3', [], { branch })
      .wait(30);
    expect(await verdicts(world)).toEqual(['yes', 'yes', 'yes']);
  });

  test('needs nothing, if its first contract has yet to be deployed', async () => {
    const world = shop().run('billing@1', []).publish('billing@2', reading('id'));
    expect(await verdicts(world)).toEqual(['yes', 'yes', 'yes']);
  });
});
