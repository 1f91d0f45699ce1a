import { freshContract } from './testing/in-process';

const order = (contract: any) => contract.expectsToReceive('an order');
const run = (message: any) => message.withContent({ id: 1 }).executeTest(() => {});

test.each<[string, (contract: any) => unknown, RegExp]>([
  ['no description', (contract) => contract.expectsToReceive(), /description/],
  ['options in place of the topic', (contract) => order(contract).on({ schema: 'a.avsc' }), /topic's name/],
  ['a pattern for the topic', (contract) => order(contract).on(/orders.*/), /topic's name/],
  ['a path in place of the options', (contract) => order(contract).on('orders', 'a.avsc'), /\{ schema \}/],
  ['a parsed schema', (contract) => order(contract).on('orders', { schema: { type: 'int' } }), /paths/],
  ["a schema's text", (contract) => order(contract).on('orders', { schema: '{"type":"int"}' }), /paths/],
  ['a path from elsewhere', (contract) => run(order(contract).on('orders', { schema: '../a.avsc' })), /path from/],
  ['no handler', (contract) => order(contract).withContent({}).executeTest(), /function/],
  ["PactV4's chain", (contract) => contract.addInteraction(), /PactV4/],
])('%s is refused with advice', async (_mistake, declare, advice) => {
  const attempt = (async () => declare(freshContract().contract))();
  await expect(attempt).rejects.toMatchObject({ name: 'ReadsetError', message: expect.stringMatching(advice) });
});
