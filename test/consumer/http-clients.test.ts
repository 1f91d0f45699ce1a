import { tempProject } from '../testing/temp-project';
import { fieldOf, recorded, standings } from './testing/recorded';
import { passing, runners } from './testing/runners';

const FIELDS = ['id', 'total', 'coupon'];

const CLIENTS: Record<string, [head: string, body: string]> = {
  fetch: ['', 'await (await fetch(url)).json()'],
  'fetch and JSON.parse': ['', 'JSON.parse(await (await fetch(url)).text())'],
  axios: ["import axios from 'axios';", '(await axios.get(url)).data'],
  undici: ["import { request } from 'undici';", 'await (await request(url)).body.json()'],
  got: ["import got from 'got';", 'await got(url).json()'],
  'got with responseType': ["import got from 'got';", "(await got(url, { responseType: 'json' })).body"],
  ky: ["import ky from 'ky';", 'await ky(url).json()'],
  superagent: ["import superagent from 'superagent';", '(await superagent.get(url)).body'],
  'node-fetch': ["import fetch from 'node-fetch';", 'await (await fetch(url)).json()'],
  XHR: [
    '',
    "await new Promise((done) => { const xhr = new XMLHttpRequest(); xhr.open('GET', url); xhr.setRequestHeader('x-a', '1'); xhr.responseType = 'json'; xhr.onload = () => done(xhr.response); xhr.send(); })",
  ],
};

const allBut = (...left: string[]) =>
  Object.keys(CLIENTS).filter((name) => !left.some((start) => name.startsWith(start)));

describe.each([
  {
    setting: 'node:test, ESM',
    runner: 'node',
    ending: 'mjs',
    head: "import { test } from 'node:test';",
    names: allBut('XHR'),
  },
  {
    setting: 'Vitest, TypeScript',
    runner: 'vitest',
    ending: 'ts',
    head: "import { test as one } from 'vitest'; const test = one.concurrent;",
    names: allBut('XHR'),
  },
  {
    setting: 'Jest, TypeScript',
    runner: 'jest',
    ending: 'ts',
    head: 'const test = it.concurrent;',
    names: allBut('XHR', 'got', 'ky'),
  },
  {
    setting: 'Jest, jsdom',
    runner: 'jest',
    ending: 'ts',
    head: `/** @jest-environment ${require.resolve('jest-environment-jsdom')} */`,
    names: ['XHR', 'axios'],
  },
] as const)('$setting', ({ runner, ending, head, names }) => {
  const sourceOf = (name: string) =>
    `${CLIENTS[name][0]}\n${ending === 'ts' ? 'interface Order {\ntotal: number }' : '\n'}\nexport async function totalOf(url) {\nconst order = ${CLIENTS[name][1]};\nreturn order.total;\n}`;
  const project = tempProject({
    'package.json': {},
    ...Object.fromEntries(names.map((name, index) => [`src/client-${index}.${ending}`, sourceOf(name)])),
    [`clients.test.${ending}`]: `${head}
      import assert from 'node:assert';
      import { Contract, like } from 'readset';
      ${names.map((_, index) => `import * as client${index} from './src/client-${index}.${ending}';`).join('\n')}
      const contract = new Contract({ consumer: 'c', producer: 'p' });
      ${names
        .map(
          (name, index) => `test('${name}', () => contract.uponReceiving('${name}')
            .withRequest({ method: 'GET', path: '/orders/1' })
            .willRespondWith({ status: 200, body: like({ id: '1', total: 2, coupon: 'a' }) })
            .executeTest(async ({ url }) => assert.equal(await client${index}.totalOf(url + '/orders/1'), 2)));`,
        )
        .join('\n')}
      test('message', () => contract.expectsToReceive('message').on('t').withContent({ id: 1, total: 2 })
        .executeTest((order) => assert.equal(order.total, 2)));`,
  });
  let interactions: ReturnType<typeof recorded>;

  beforeAll(async () => {
    await passing(runners[runner](project.dir));
    interactions = recorded(project.dir);
  });

  test.each(names.map((name, index) => ({ name, index })))('$name is tracked', ({ name, index }) => {
    expect(standings(interactions[name], FIELDS)).toEqual({ read: 'total', maybe: '' });
    expect(fieldOf(interactions[name], 'total')?.read).toBe(`src/client-${index}.${ending}:6`);
    expect(interactions[name].response.body.value).toEqual({ total: 2 });
    expect(interactions[name].recording?.testFile).toBe(`clients.test.${ending}`);
  });

  test('a message is tracked', () => {
    expect(standings(interactions.message, FIELDS)).toEqual({ read: 'total', maybe: '' });
  });
});
