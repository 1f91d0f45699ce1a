import { symlinkSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { runNode } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { fieldOf, recorded, standings } from './testing/recorded';
import { passing, runners } from './testing/runners';

const FIELDS = ['id', 'total', 'coupon', 'note', 'gift'];

const suite = (tests: Record<string, string>, options = '') => `
  const { test } = require('node:test');
  const { Contract } = require('readset');
  const client = require('./src/client');
  const order = (name) => new Contract({ consumer: 'c', producer: 'p', ${options} }).uponReceiving(name)
    .withRequest({ method: 'GET', path: '/' })
    .willRespondWith({ status: 200, body: { id: 1, total: 2, coupon: 'a', note: 'b', gift: true } });
  ${Object.entries(tests)
    .map(([name, body]) => `test('${name}', () => order('${name}').executeTest(async ({ url }) => { ${body} }));`)
    .join('\n')}`;

const APPLICATION = {
  'package.json': {},
  'src/client.js': `
    exports.get = async (url) => (await fetch(url)).json();
    exports.total = async (url) => (await exports.get(url)).total;`,
  'src/Order.tsx': 'export const Order = ({ order }: Props) => <b>{order.coupon}</b>;',
  'src/Note.vue': '<template>{{ order.note }}</template>',
  'src/other.test.ts': 'order.gift',
  'dist/old.js': 'order.gift',
};

test('the whole project is searched when the body comes back to the test, and only then', async () => {
  const project = tempProject({
    ...APPLICATION,
    'a.test.js': suite({
      kept: 'await client.total(url)',
      returned: '(await client.get(url)).id',
      unused: 'await client.get(url)',
    }),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  const { kept, returned, unused } = recorded(project.dir);
  expect(standings(kept, FIELDS)).toEqual({ read: 'total', maybe: '' });
  expect(standings(returned, FIELDS)).toEqual({ read: 'id', maybe: 'total coupon note' });
  expect(standings(unused, FIELDS)).toEqual({ read: '', maybe: 'total coupon note' });
});

test("another endpoint's body is no part of this one's, but an untested copy of this one's is", async () => {
  const client = `
    const get = async (url, path) => (await fetch(url + path)).json();
    const orders = (url) => get(url, '/orders');
    exports.total = async (url) => (await orders(url)).total;
    exports.note = async (url) => (await get(url, \`/orders/\${1}\`)).note;
    exports.customer = async (url) => { const body = await get(url, '/customers/' + 1); return { ...body, key: body.id } };`;
  const tests = suite({ kept: 'await client.total(url)' }).replace("path: '/'", "path: '/orders'");
  const standingsWith = async (more: string) => {
    const project = tempProject({ 'package.json': {}, 'src/client.js': client + more, 'a.test.js': tests });
    await passing(runners.node(project.dir, 'a.test.js'));
    return standings(recorded(project.dir).kept, FIELDS);
  };
  expect(await standingsWith('')).toEqual({ read: 'total', maybe: 'note' });
  expect(await standingsWith('exports.dump = async (url) => JSON.stringify(await orders(url));')).toEqual({
    read: 'total',
    maybe: 'id coupon note gift',
  });
});

test.each(['return { order }', 'dispatch({ order })'])(
  'a checked body may reach the whole project by %s',
  async (code) => {
    const project = tempProject({
      ...APPLICATION,
      'src/client.js': `exports.checked = async (url, dispatch = () => {}) => {
      const order = await (await fetch(url)).json();
      if (order.id) ${code};
    };`,
      'a.test.js': suite({ kept: 'await client.checked(url)' }),
    });
    await passing(runners.node(project.dir, 'a.test.js'));
    expect(standings(recorded(project.dir).kept, FIELDS)).toEqual({ read: 'id', maybe: 'coupon note' });
  },
);

test("a test's results, fixtures and other handlers lend no names to a message", async () => {
  const project = tempProject({
    ...APPLICATION,
    'src/handlers.js': `
      exports.onOrder = (order, audit) => (order.total > 9 ? audit.check(order) : { id: 7 });
      exports.onRefund = (refund) => refund.id;`,
    'src/audit.js': 'exports.check = (order) => order.gift;',
    'a.test.js': `
      const { test } = require('node:test');
      const { equal } = require('node:assert');
      const { onOrder, onRefund } = require('./src/handlers');
      const audit = require('./src/audit');
      const ORDER = { id: 1, total: 2, coupon: 'a', note: 'b', gift: true };
      const message = (name) =>
        new (require('readset').Contract)({ consumer: 'c', producer: 'p' }).expectsToReceive(name).on(name).withContent(ORDER);
      const totalOf = (order) => order.total;
      test('a', () => message('order').executeTest((order, { example }) => equal(onOrder(order, audit).id, example.id + 6)));
      test('b', () => message('refund').executeTest((refund) => equal(onRefund(refund), ORDER.id)));
      test('c', () => message('inline').executeTest((order) => equal(totalOf(order), ORDER.id + 1)));`,
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  const { order, refund, inline } = recorded(project.dir);
  expect(standings(order, FIELDS)).toEqual({ read: 'total', maybe: 'gift' });
  expect(standings(refund, FIELDS)).toEqual({ read: 'id', maybe: '' });
  expect(standings(inline, FIELDS)).toEqual({ read: 'total', maybe: '' });
});

/** The standings of a message whose test runs `body`, with `handlers` from src/handlers.js. */
async function standingsOfMessage(files: Record<string, string>, body: string) {
  const project = tempProject({
    ...APPLICATION,
    ...files,
    'a.test.js': `
      const { test, mock } = require('node:test');
      const handlers = require('./src/handlers');
      test('a', () => new (require('readset').Contract)({ consumer: 'c', producer: 'p' }).expectsToReceive('order').on('t')
        .withContent({ id: 1, total: 2, coupon: 'a', note: 'b', gift: true }).executeTest((order) => { ${body} }));`,
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  return standings(recorded(project.dir).order, FIELDS);
}

test('a message that is kept is looked for in the files that can reach it', async () => {
  const files = {
    'src/state/orders.js': 'exports.orders = new Map();',
    'src/state/index.js': "module.exports = require('./orders');",
    'src/handlers.js': `const { orders } = require('./state/orders');
      exports.onOrder = (order) => orders.set(order.id, order);`,
    'src/routes.js': `const { orders } = require('./state');
      exports.isGift = (request) => orders.get(request.url).gift;`,
  };
  expect(await standingsOfMessage(files, 'handlers.onOrder(order)')).toEqual({ read: 'id', maybe: 'gift' });
});

test.each([
  ['may read anything', 'mailer.confirm(order)', '', 'id coupon note gift'],
  ['reads what the real one does', 'mailer.confirm(order)', "require('./mailer');", 'gift'],
  ['reads nothing if it is a logger', 'mailer.info(order)', '', ''],
  ['is no logger for being called format', 'mailer.format(order)', '', 'id coupon note gift'],
  ['is no logger for being called login', 'mailer.login(order)', '', 'id coupon note gift'],
])('a mock that is given the message %s', async (_name, call, head, maybe) => {
  const files = {
    'src/mailer.js': 'exports.Mailer = class { confirm(order) { return order.gift } };',
    'src/handlers.js': `${head} exports.onOrder = (order, mailer) => [order.total, ${call}];`,
  };
  const body = 'handlers.onOrder(order, { confirm: mock.fn(), info: mock.fn(), format: mock.fn(), login: mock.fn() })';
  expect(await standingsOfMessage(files, body)).toEqual({ read: 'total', maybe });
});

const ALL_ELSE = 'total coupon note gift';

test.each([
  ['rules.isFraud(order)', ALL_ELSE],
  ['rules.validate(order)', ALL_ELSE],
  ['rules.logOrder(order)', ALL_ELSE],
  ['this.given.execute(order)', ALL_ELSE],
  ['this.injected.process(order)', ALL_ELSE],
  ['rules(order)', ALL_ELSE],
  ['this.given(order)', ALL_ELSE],
  ['rules[order.id](order)', ALL_ELSE],
  ["new Map().get('rules').execute(order)", ALL_ELSE],
  ['this.given.handle(order.total)', 'total'],
  ["require('./rules'); rules.score(order)", 'gift'],
  ['rules.info(order)', ''],
  ['rules.includes(order)', ''],
  ['new WeakSet().has(order)', ''],
])('in a branch not taken, %s holds "%s"', async (call, maybe) => {
  const files = {
    'src/rules.js': 'exports.Rules = class { score(order) { return order.gift } };',
    'src/handlers.js': `
      exports.Handler = class {
        injected;
        constructor(given) { this.given = given; }
        onOrder(order, rules) {
          if (order.id > 1) {
            ${call};
          }
        }
      };`,
  };
  expect(await standingsOfMessage(files, 'new handlers.Handler({}).onOrder(order, {})')).toEqual({ read: 'id', maybe });
});

test('a function that the source itself passes in holds no more for being retried', async () => {
  const files = {
    'src/total.js': 'exports.total = (order) => order.total;',
    'src/handlers.js': `const { total } = require('./total');
      const retrying = (job) => (order) => {
        try {
          return order.id && job(order);
        } catch {
          return job(order);
        }
      };
      exports.onOrder = retrying(total);`,
  };
  expect(await standingsOfMessage(files, 'handlers.onOrder(order)')).toEqual({ read: 'id total', maybe: '' });
});

test("a response's own members, and a path below this one, lend no names to its body", async () => {
  const project = tempProject({
    'package.json': {},
    'src/client.js': `const axios = require('axios').create();
      exports.total = async (url) => { const answer = await axios.get(url + '/orders'); return answer.data.total };
      exports.place = async (url) => { const answer = await axios.get(url + '/orders'); return answer.id };
      exports.notes = async (url) => (await axios.get(\`\${url}/orders/\${1}/notes\`)).data.note;`,
    'a.test.js': suite({ kept: 'await client.total(url)' }).replace("path: '/'", "path: '/orders'"),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).kept, FIELDS)).toEqual({ read: 'total', maybe: '' });
});

test('a test of a failure or a tombstone records what the source reads of the payload that it lacks', async () => {
  const project = tempProject({
    'package.json': {},
    'src/client.js': `
      exports.total = async (url) => {
        const response = await fetch(url + '/orders');
        if (!response.ok) return 0;
        const order = await response.json();
        return [order.total, { ...order.gift }];
      };`,
    'src/handlers.js': 'exports.onOrder = (order) => order && order.coupon;',
    'a.test.js': suite({ missing: 'await client.total(url)' })
      .replace("path: '/'", "path: '/orders'")
      .replace(/status: 200.*/, 'status: 404 });'),
    'b.test.js': `const { onOrder } = require('./src/handlers');
      new (require('readset').Contract)({ consumer: 'c', producer: 'p' })
        .expectsToReceive('deleted').on('t').withContent(null).executeTest((order) => onOrder(order));`,
  });
  await passing(runners.node(project.dir, 'a.test.js', 'b.test.js'));
  const { missing, deleted } = recorded(project.dir);
  const unseen = ({ recording }) => ({ recording: recording.unseen }) as any;
  expect(standings(missing, FIELDS)).toEqual({ read: '', maybe: '' });
  expect(standings(unseen(missing), ['id', 'total', 'gift.paper'])).toEqual({ read: '', maybe: 'total gift.paper' });
  expect(standings(unseen(deleted), FIELDS)).toEqual({ read: '', maybe: 'coupon' });
});

test('a named logger makes no copy, whether or not a test ran it', async () => {
  const project = tempProject({
    'package.json': {},
    'src/trace.js': 'const text = (data) => JSON.stringify(data);\nexports.trace = (data) => void text(data);',
    'src/client.js': `const { trace } = require('./trace');
      const journal = require('journal');
      exports.total = async (url) => {
        const order = await (await fetch(url)).json();
        trace(order);
        if (order.total > 9) trace(order);
        if (order.total > 99) journal.write(order);
      };`,
    'node_modules/journal/index.js': '',
    'a.test.js': suite({ kept: 'await client.total(url)' }, "loggers: ['trace', 'journal']"),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).kept, FIELDS)).toEqual({ read: 'total', maybe: '' });
});

test('the option `sources` says where to search', async () => {
  const project = tempProject({
    ...APPLICATION,
    'a.test.js': suite({ kept: 'await client.total(url)' }, "sources: ['src/**/*.tsx']"),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).kept, FIELDS)).toEqual({ read: 'total', maybe: 'coupon' });
});

test('imports are followed through barrels, aliases and linked packages', async () => {
  const project = tempProject({
    'package.json': {},
    'src/client.js': `
      exports.total = async (url) => (await (await fetch(url)).json()).total;
      exports.later = () => [require('./views'), import('@/audit/notes'), require('gifts')];`,
    'src/views/index.ts': "export * from './coupon.js';",
    'src/views/coupon.ts': '\uFEFF// saved on Windows\r\nexport const show = (order: Order) => order.coupon;\r\n',
    'src/audit/notes.ts': 'export const note = ({ note }) => note;',
    'src/unrelated.js': 'user.id',
    'packages/gifts/index.js': 'exports.wrap = (order) => order.gift;',
    'node_modules/.keep': '',
    'a.test.js': suite({ kept: 'await client.total(url)' }),
  });
  symlinkSync(project.path('packages/gifts'), project.path('node_modules/gifts'), 'junction');
  await passing(runners.node(project.dir, 'a.test.js'));
  const { kept } = recorded(project.dir);
  expect(standings(kept, FIELDS)).toEqual({ read: 'total', maybe: 'coupon note gift' });
  expect(fieldOf(kept, 'coupon')?.maybe?.location).toBe('src/views/coupon.ts:2');
});

test("an alias is looked up in TypeScript's paths, and an event's listeners in the whole project", async () => {
  const aliased = {
    'tsconfig.json': '{ // Shared\n"compilerOptions": { "paths": { "@shop/*": ["libs/*/src/index.ts"] } } }',
    'libs/gifts/src/index.ts': 'export const wrap = (order) => order.gift;',
    'src/handlers.js': "exports.onOrder = (order) => order.total > 9 && require('@shop/gifts').wrap(order);",
  };
  expect(await standingsOfMessage(aliased, 'handlers.onOrder(order)')).toEqual({ read: 'total', maybe: 'gift' });
  const emitting = { 'src/handlers.js': "exports.onOrder = (order) => process.emit('order', order.id, order);" };
  expect(await standingsOfMessage(emitting, 'handlers.onOrder(order)')).toEqual({
    read: 'id',
    maybe: 'total coupon note',
  });
});

test.each([
  ['a controller that returns it', 'class Orders { @Get() one() { return client.get(url) } }'],
  ['a caller of its caller', 'const load = () => client.get(url);\nload();\nJSON.stringify(load());'],
])('a body is copied by %s', async (_name, code) => {
  const project = tempProject({
    ...APPLICATION,
    'src/orders.ts': `import * as client from './client';\n${code}`,
    'a.test.js': suite({ returned: '(await client.get(url)).id' }),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).returned, FIELDS)).toEqual({ read: 'id', maybe: 'total coupon note gift' });
});

test('precompiled code is placed in its source', async () => {
  const project = tempProject({
    'package.json': {},
    'src/client.ts': `interface Order {
      total: number;
    }
    export async function total(url: string): Promise<number> {
      const order: Order = await (await fetch(url)).json();
      return order.total > 9 ? order.coupon : 0;
    }`,
    'a.test.ts': suite({ kept: 'await client.total(url)' }),
  });
  const outfile = project.path('build/a.test.js');
  buildSync({
    entryPoints: [project.path('a.test.ts')],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    sourcemap: true,
  });
  await passing(runNode(['--enable-source-maps', outfile], { cwd: project.dir }));
  const { kept } = recorded(project.dir);
  expect(fieldOf(kept, 'total')?.read).toBe('src/client.ts:6');
  expect(standings(kept, FIELDS)).toEqual({ read: 'total', maybe: 'coupon' });
  expect(kept.recording?.testFile).toBe('a.test.ts');
});

test('a consumer with no schema loads no schema library and no parser once its source is cached', async () => {
  const script = `
    new (require('readset').Contract)({ consumer: 'c', producer: 'p' }).expectsToReceive('a').on('t').withContent({ a: 1 })
      .executeTest((event) => event.a).then(() => console.log(JSON.stringify(Object.keys(require.cache))));`;
  const project = tempProject({ 'package.json': {}, 'node_modules/.keep': '', 'a.js': script });
  await runNode(['a.js'], { cwd: project.dir });
  const { json: loaded } = await runNode(['a.js'], { cwd: project.dir });
  expect(loaded.filter((path: string) => /babel|avsc|protobufjs|ajv|(schema|verifier|broker)\.js$/.test(path))).toEqual(
    [],
  );
});

test("a key that one test passes to the client is no part of the next test's contract", async () => {
  const project = tempProject({
    'package.json': {},
    'src/client.js': `exports.field = async (url, key) => {
      const order = await (await fetch(url)).json();
      return order.total > 9 ? String(order[key]) : '';
    };`,
    'a.test.js': suite({ first: "await client.field(url, 'note')", second: "await client.field(url, 'gift')" }),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  const { first, second } = recorded(project.dir);
  expect(standings(first, FIELDS)).toEqual({ read: 'total', maybe: 'note' });
  expect(standings(second, FIELDS)).toEqual({ read: 'total', maybe: 'gift' });
});

test("under Vitest, a large project is searched after the test, outside the test's time limit", async () => {
  const modules = Array.from({ length: 200 }, (_, at) => [`src/module-${at}.js`, 'exports.a = 1;']);
  const project = tempProject({
    ...APPLICATION,
    ...Object.fromEntries(modules),
    'a.test.js': suite({ returned: '(await client.get(url)).id' })
      .replace("const { test } = require('node:test');", '')
      .replace(/\)\);$/, ").then(() => expect(written()).not.toContain('Order.tsx')));")
      .concat(`
        const fs = require('node:fs');
        const written = () => (fs.existsSync('contracts') ? fs.readdirSync('contracts') : [])
          .map((file) => fs.readFileSync('contracts/' + file, 'utf8')).join();`),
  });
  await passing(runners.vitest(project.dir, '--globals', 'a.test.js'));
  expect(standings(recorded(project.dir).returned, FIELDS)).toEqual({ read: 'id', maybe: 'total coupon note' });
});

test.each([
  ['a stub', '{ escalate: async () => {} }', 'deps.escalate(order)', 'id coupon note gift'],
  [
    'a stub that keeps its argument',
    '{ escalate(each) { kept[each.total] = each } }',
    'deps.escalate(order)',
    'id coupon note gift',
  ],
  ['a stub that is an argument', 'async () => {}', 'deps(order)', 'id coupon note gift'],
  ['a mock that is an argument', 'mock.fn()', 'deps(order)', 'id coupon note gift'],
  ["a logger's stub", '{ info() {} }', 'deps.info(order)', ''],
  ['a callback that reads it', '(order) => order.total', 'deps(order)', ''],
])('a message that is handed to %s', async (_name, deps, code, maybe) => {
  const project = tempProject({
    'package.json': {},
    'src/handler.js': `exports.handle = (order, deps) => { ${code}; return order.total };`,
    'a.test.js': `
      const { test, mock } = require('node:test');
      const { Contract } = require('readset');
      const { handle } = require('./src/handler');
      const kept = [];
      test('a', () => new Contract({ consumer: 'c', producer: 'p' }).expectsToReceive('a').on('t')
        .withContent({ id: 1, total: 2, coupon: 'a', note: 'b', gift: true })
        .executeTest((order) => { handle(order, ${deps}) }));`,
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).a, FIELDS)).toEqual({ read: 'total', maybe });
});

test("a body that is kept in a field of another module is searched for in that module's users", async () => {
  const project = tempProject({
    'package.json': {},
    'src/store.js': 'module.exports = {};',
    'src/page.js': "const store = require('./store'); exports.show = () => store.order.note;",
    'src/client.js': `const store = require('./store');
      exports.total = async (url) => {
        store.order = await (await fetch(url)).json();
        return store.order.total;
      };`,
    'a.test.js': suite({ kept: 'await client.total(url)' }),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).kept, FIELDS)).toEqual({ read: 'total', maybe: 'note' });
});

test("Nest's logger, a class's name and a text's length read no field", async () => {
  const project = tempProject({
    'package.json': {},
    'node_modules/@nestjs/common/services/logger.js': 'exports.log = (entry) => JSON.stringify(entry);',
    'src/client.js': `const logger = require('@nestjs/common/services/logger');
      exports.total = async (url) => {
        const order = await (await fetch(url)).json();
        logger.log(order);
        return order.total > 9 ? this.constructor.name + url.split('/').length : 0;
      };`,
    'a.test.js': suite({ kept: 'await client.total(url)' }).replace('id: 1', "name: 'a', length: 1"),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(standings(recorded(project.dir).kept, ['total', 'name', 'length'])).toEqual({ read: 'total', maybe: '' });
});
