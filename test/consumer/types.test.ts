import { join } from 'node:path';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';

const root = join(__dirname, '../..');

const USE = `
  import { Contract, eachLike, integer, like, nullable, oneOf, optional, uuid } from 'readset';

  import type { V3Interaction, V3MockServer, V3Request, V3Response } from 'readset';

  type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? never : true) : never;
  const same = <Expected>() => <Actual>(_value: Actual, _proof: Same<Actual, Expected>) => {};
  interface Order { id: string; items: { qty: number }[] }

  const contract = new Contract({ consumer: 'c', producer: 'p' });
  const message = () => contract.expectsToReceive('a').on('t');

  message()
    .withContent(like({ id: uuid(), note: nullable('a'), gift: optional(true), state: oneOf('NEW', 'PAID'), items: eachLike({ qty: integer(1) }), size: oneOf({ cm: 1 }, like({ cm: 2 })) }))
    .executeTest((order, { example }) => {
      same<string>()(order.id, true);
      same<string | null>()(order.note, true);
      same<boolean | undefined>()(order.gift, true);
      same<'NEW' | 'PAID'>()(example.state, true);
      same<{ qty: number }[]>()(order.items, true);
      // @ts-expect-error
      order.missing;
    });

  message().withContent<Order>(like({ id: 'a' })).executeTest((order) => same<Order>()(order, true));
  message().withContent<Order>({ id: like('a'), items: [] }).executeTest((order) => same<Order>()(order, true));
  message().withContent({ id: 'a' }).executeTest((order: Order) => order.items);
  message().withContent({ id: 'a' }).executeTest<Order>((order) => same<Order>()(order, true));
  contract.expectsToReceive<Order>('a').on('t').withContent({ id: 'a' }).executeTest((order) => same<Order>()(order, true));

  message().withContent({}).executeTest((_event, { key, headers, framed }) => {
    const kafkaMessage: { key: Buffer | null; value: Buffer | null; headers?: Record<string, Buffer | string> } = { key, headers, value: framed };
    return kafkaMessage;
  });

  (withRequest: V3Request, willRespondWith: V3Response) =>
    contract.addInteraction({ uponReceiving: 'a', withRequest, willRespondWith } satisfies V3Interaction)
      .executeTest((server: V3MockServer) => server.url);

  same<Promise<number>>()(
    contract.uponReceiving('a').withRequest({ method: 'GET', path: '/' })
      .willRespondWith({ status: 200, body: like({ total: 1 }) })
      .executeTest(async (_server, { example }) => example.total),
    true,
  );`;

test("a handler's argument is inferred from the example, or given", async () => {
  const paths = {
    readset: [join(root, 'packages/consumer/src/index.ts')],
    '@readset/*': [join(root, 'packages/*/src/index.ts')],
  };
  const project = tempProject({
    'use.ts': USE,
    'tsconfig.json': {
      extends: join(root, 'tsconfig.json'),
      compilerOptions: { noEmit: true, rootDir: '/', typeRoots: [join(root, 'node_modules/@types')], paths },
      include: ['use.ts'],
    },
  });
  const { stdout } = await runNode([join(root, 'node_modules/typescript/bin/tsc')], { cwd: project.dir });
  expect(stdout).toBe('');
});
