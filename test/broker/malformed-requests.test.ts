import { BrokerClient } from '@readset/client';
import fc from 'fast-check';
import { ALL_ROUTES, fillPath } from '../../broker/src/testing/all-routes';
import { describeEngines } from '../../broker/src/testing/describe-engines';
import { consumerVersion, deployment, offerOf, producerVersion } from '../../broker/src/testing/samples';
import { send } from '../../broker/src/testing/send';

const REQUESTS = Math.ceil(Number(process.env.READSET_CASES ?? 6000) / 10);
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  2 ** 53,
  '',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  'x'.repeat(5000),
  '0000-01-01',
  'a[',
  [],
  {},
  [null],
  [[]],
  { length: 1 },
];
const ODD_SEGMENTS = [
  'checkout',
  '1',
  'latest',
  '%00',
  '%',
  '%ff',
  '%2F',
  '..',
  '-1',
  '1e99',
  '99999999999999999999',
  '__proto__',
  'x'.repeat(3000),
];
const ODD_HEADERS = [
  { 'content-type': 'application/json; charset=x' },
  { 'content-type': ';' },
  { 'content-encoding': 'gzip' },
  { 'content-encoding': 'x' },
  { authorization: 'Basic %' },
  { accept: ',;' },
];

function validBodies(contractHash: string): Record<string, unknown[]> {
  const question = {
    environment: 'production',
    versions: [{ application: 'billing', version: '1' }],
    ignore: ['checkout'],
  };
  const findings = [
    { rule: 'r', severity: 'break', blocking: true, message: 'm', witness: {}, until: '2027-01-01T00:00:00.000Z' },
  ];
  const replay = { contractHash, success: false, findings, skipped: ['s'] };
  const accept = [{ consumer: 'billing', channel: 'orders', field: 'id', reason: 'r' }];
  const offer = { ...offerOf(['total']), graceMs: 1 };
  return {
    '/api/publications': [
      { ...consumerVersion('$', ['id']), shard: { index: 1, total: 1 }, accept },
      { ...producerVersion('$', []), offer, mainBranch: 'main' },
    ],
    '/api/events': [
      deployment('billing', '$', { at: '2020-01-01', instance: 'eu' }),
      { ...deployment('checkout', '$', { instance: 'eu' }) },
      { ...deployment('billing', '1'), kind: 'undeployment' },
      { kind: 'purge', environment: 'production', topic: 'orders', at: '2020-01-01' },
    ],
    '/api/replays': [{ ...replay, producer: 'checkout', producerVersion: '1' }],
    '/api/environments': [{ name: 'staging' }],
    '/api/claims': [{ ...question, claimMs: 1000 }],
    '/api/can-i-deploy': [question],
    '/api/plan': [question],
    '/api/verify': [
      { offer, against: offerOf(['id']), version: '9', accept, consumers: question.versions, replays: [replay] },
    ],
    '/api/can-i-drop': [{ producer: 'checkout', field: 'id', channel: 'orders', allowEmpty: true }],
    '/api/fields': [{ producer: 'checkout' }],
    '/subjects/:subject/versions': [
      { schema: '"string"', schemaType: 'AVRO', id: 0, version: 0, metadata: {} },
      { schema: '"int"', references: [{ name: 'a', subject: 'checkout', version: 1 }] },
    ],
    '/config{/:subject}': [{ compatibility: 'FULL', normalize: true, checkConsumers: false }],
    '/mode{/:subject}': [{ mode: 'READWRITE' }],
  };
}

type Pick = <T>(options: readonly T[]) => T;

function slotsOf(holder: any): [any, string][] {
  return Object.keys(holder).flatMap((key) => [
    [holder, key] as [any, string],
    ...(typeof holder[key] === 'object' && holder[key] ? slotsOf(holder[key]) : []),
  ]);
}

/** A valid body with one value spoilt or left out, or cut short. */
function spoilt(body: unknown, pick: Pick): string {
  const root = JSON.parse(JSON.stringify({ body }));
  const [holder, key] = pick(slotsOf(root));
  holder[key] = pick([...ODD_VALUES, undefined, undefined, undefined]);
  const text = JSON.stringify(root.body) ?? '';
  return pick([text, text, text, text, text, text, text, text.slice(0, text.length / 2)]);
}

describeEngines('malformed requests', (engine) => {
  test(`${REQUESTS} of them give no server error`, async () => {
    const errors: string[] = [];
    const { url } = await engine.broker({ log: (line) => JSON.parse(line).level === 'error' && errors.push(line) });
    const client = new BrokerClient({ url });
    const { contracts } = await client.publish(consumerVersion('1', ['id']));
    await client.publish(producerVersion('1', ['id', 'total']));
    for (const application of ['checkout', 'billing']) await client.record(deployment(application, '1'));

    const bodies = validBodies(contracts[0]!.hash);
    const targets = [
      ...ALL_ROUTES,
      ...ALL_ROUTES.filter(({ path }) => path === '/api/publications').flatMap((route) => [route, route, route, route]),
    ];
    const draws = fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 32, maxLength: 32 })), {
      seed: 20270102,
      numRuns: REQUESTS,
    });
    for (const [index, numbers] of draws.entries()) {
      const pick: Pick = (options) => options[numbers.pop()! % options.length]!;
      const route = pick(targets);
      const method = pick([...Array(12).fill(route.method), 'PUT', 'DELETE', 'OPTIONS']);
      // Later requests deploy what earlier ones may have published, so that what was let in is also judged.
      const body = spoilt(pick(bodies[route.path] ?? Object.values(bodies).flat()), pick).replace(
        '"$"',
        `"v${index >> 3}"`,
      );
      const path = fillPath(route.path, () => pick(ODD_SEGMENTS)) + pick(['', '', '?q[][x]=%', '?a=1&a=2']);
      const headers = pick([...Array(40).fill({}), ...ODD_HEADERS]);
      const { status } = await send(url, path, { method, body, headers });
      if (status >= 500) errors.push(`${method} ${path} ${body}`.slice(0, 2000));
    }
    expect(errors.slice(0, 6)).toEqual([]);
    expect((await send(url, '/health')).status).toBe(200);
  });
});
