import { NULLABLE_COUPON, PLAIN, WITH_COUPON } from '../testing/orders';
import { calling, DAY, named, ordersApi, reading, TOPIC, World } from '../testing/world';
import { links } from './links';
import { residents } from './residents';
import { timelines } from './timelines';

async function linksIn({ fleet, now }: World, around?: string) {
  const versions = (await residents(fleet, 'production', now)).flatMap((resident) => resident.versions);
  const found = await links(fleet, { environment: 'production', versions, around }, now);
  return found.map(
    ({ producers, channel, consumer, state }) => `${producers.join()} ${channel.kind} ${consumer} ${state}`,
  );
}

describe('links', () => {
  const billing = (needs = reading('coupon')) => new World().run('billing@1', needs);

  test.each<[string, World, string]>([
    ['a field that is written', billing().run('checkout@1', WITH_COUPON), 'topic billing sound'],
    ['a field that is not', billing().run('checkout@1', PLAIN), 'topic billing broken'],
    ['a field that may be null', billing().run('checkout@1', NULLABLE_COUPON), 'topic billing at-risk'],
    [
      'a field that retained records lack',
      billing().run('checkout@1', PLAIN).wait(1).run('checkout@2', WITH_COUPON).wait(6),
      'topic billing broken',
    ],
    [
      'the same, once they have expired',
      billing().run('checkout@1', PLAIN).wait(1).run('checkout@2', WITH_COUPON).wait(8),
      'topic billing sound',
    ],
    [
      'a topic that its producer does not declare',
      billing().run('checkout@1', { topics: {} }),
      'topic billing unknown',
    ],
    ['a writer that is not deployed', billing().publish('checkout@1', WITH_COUPON), 'topic billing unknown'],
    [
      'a call that is served',
      billing(calling('id')).run('checkout@1', { openapi: ordersApi(['id']) }),
      'http billing sound',
    ],
    ['a call to nobody', billing(calling('id')), 'http billing broken'],
  ])('%s', async (_title, world, expected) => {
    expect(await linksIn(world)).toEqual([`checkout ${expected}`]);
  });

  test('a break marks only its own channel', async () => {
    const world = new World()
      .run('checkout@1', { ...PLAIN, openapi: ordersApi(['id']) })
      .run('billing@1', [reading('coupon'), calling('id')]);
    expect(await linksIn(world)).toEqual(['checkout topic billing broken', 'checkout http billing sound']);
  });

  test('around one application, the others’ links are left out', async () => {
    const world = new World().run('checkout@1', PLAIN).run('billing@1', reading('id')).run('email@1', reading('id'));
    expect(await linksIn(world, 'email')).toEqual(['checkout topic email sound']);
    expect(await linksIn(world, 'checkout')).toHaveLength(2);
  });
});

describe('timelines', () => {
  const history = () =>
    new World()
      .run('checkout@1', PLAIN)
      .wait(40)
      .run('checkout@2', WITH_COUPON)
      .wait(1)
      .run('checkout@3', { ...WITH_COUPON, openapi: ordersApi(['id']) })
      .wait(1);

  async function retained({ fleet, now }: World) {
    const [version] = await fleet.versions([named('checkout@3')]);
    const [{ topic, retentionMs, schemas }] = await timelines(fleet, version, 'production', now);
    expect([topic, retentionMs]).toEqual([TOPIC, 7 * DAY]);
    return schemas.map(({ versions, until }) => [versions.join(), until && (now.getTime() - until) / DAY]);
  }

  test('versions that write the same schema share a line', async () => {
    expect(await retained(history())).toEqual([
      ['1', 2],
      ['2,3', undefined],
    ]);
  });

  test('a schema goes when its records expire, or are purged', async () => {
    expect(await retained(history().wait(5.5))).toEqual([['2,3', undefined]]);
    expect(await retained(history().record('purge', TOPIC))).toEqual([['3', undefined]]);
  });
});
