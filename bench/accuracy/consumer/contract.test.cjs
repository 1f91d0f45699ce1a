// A consumer's tests, one for each event type, with whole events pasted in. It is copied into a project beside one handler.
const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { deserialize } = require('node:v8');
const readset = require('readset');
const client = require('./client.cjs');
const decoders = require('./decoders.cjs');
const handle = require('./handler.cjs');
const { contents, exchanges } = require('./test-examples.cjs');

const { consumer, decoder, family, schema, usual, events } = deserialize(Buffer.from(process.argv[2], 'base64'));
const checkout = new readset.Contract({ consumer, producer: 'checkout' });
const pasted = ({ type, examples }) => contents(readset, examples, { consumer, family, type });

function testMessage(event) {
  const { type, options } = event;
  const own = readFileSync(schema, 'utf8');
  const decode = decoders[decoder](own, own, type);
  return checkout
    .expectsToReceive(type)
    .on('events', options)
    .withContent(pasted(event))
    .executeTest((delivered, context) => {
      // With no schema of its own, a consumer's test has no binary form to decode.
      const decoded = decoder.endsWith('by name') ? delivered : decode(context.bytes);
      assert.deepStrictEqual(handle(decoded, type), handle(context.example, type));
    });
}

function testHttp(event) {
  for (const [description, [request, response]] of Object.entries(exchanges(readset, usual, pasted(event)))) {
    checkout.uponReceiving(description).withRequest(request).willRespondWith(response);
  }
  return checkout.executeTest(async ({ url }) => assert.ok(await client(url, usual, handle)));
}

async function test() {
  for (const event of events) await (decoder === 'fetch' ? testHttp(event) : testMessage(event));
}

void test();
