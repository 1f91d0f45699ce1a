import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { orderSchema } from '../testing/order-projects';
import { isolatedEnv, READSET_BIN, runReadset } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';

const id = { name: 'id', type: 'string' };
const manyFields = Array.from({ length: 600 }, (_, index) => ({ name: `field${index}`, type: 'string' }));
const project = tempProject({
  'v1.avsc': orderSchema([id]),
  'v2.avsc': orderSchema([id, { name: 'note', type: 'string', default: '' }]),
  'v3.avsc': orderSchema([id, { name: 'note', type: 'string' }]),
  'wide.avsc': orderSchema(manyFields),
});
const readset = (command: string) => runReadset(command, { cwd: project.dir });

test('check takes the earlier versions in order, and BACKWARD by default', async () => {
  expect(await readset('check v1.avsc v2.avsc v3.avsc')).toMatchObject({ code: 0 });
  expect(await readset('check v1.avsc v2.avsc v3.avsc --mode backward-transitive --json')).toMatchObject({
    code: 1,
    json: { verdict: 'no', findings: [{ field: 'note', version: 1 }] },
  });
});

test('one run prints one format and writes others', async () => {
  const run = await readset(
    'check v1.avsc v3.avsc --format github --report junit=out/a.xml --report markdown=out/a.md',
  );
  expect(run).toMatchObject({ code: 1, stdout: expect.stringMatching(/^::error file=v3\.avsc,line=\d+/) });
  expect(readFileSync(project.path('out/a.xml'), 'utf8')).toContain('<failure');
  expect(readFileSync(project.path('out/a.md'), 'utf8')).toMatch(/^### No/);
});

test('a long answer arrives whole through a pipe', async () => {
  expect((await readset('check v1.avsc wide.avsc --json')).json.findings).toHaveLength(manyFields.length);
});

test('a reader that leaves early does not change the exit code', async () => {
  const child = spawn(process.execPath, [READSET_BIN, 'check', 'v1.avsc', 'wide.avsc'], { cwd: project.dir });
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([1, null]);
});

test.each(['--include v2', '--include v2 --include v1'])('with %s, each version has its own imports', async (flags) => {
  const order = 'syntax = "proto3"; import "lib/money.proto"; message Order { Money total = 1; }';
  const money = (type: string) => `syntax = "proto3"; message Money { ${type} units = 1; }`;
  project.write({ 'v1/shop/order.proto': order, 'v1/lib/money.proto': money('int64') });
  project.write({ 'v2/shop/order.proto': order, 'v2/lib/money.proto': money('string') });
  const run = await readset(`check v1/shop/order.proto v2/shop/order.proto ${flags} --json`);
  expect(run).toMatchObject({ code: 1, json: { findings: [{ field: 'total.units' }] } });
});

describe('--against a git ref', () => {
  const proto = (body: string) => `syntax = "proto3";\nmessage Order { ${body} }\n`;

  beforeAll(() => {
    project.write({ 'order.proto': proto('string id = 1; string coupon = 2;') });
    const comment = '// What git knows this file by.\n'.repeat(9);
    project.write({ 'first.proto': comment + proto('string id = 1; string coupon = 2;') });
    const git = (command: string) => execFileSync('git', command.split(' '), { cwd: project.dir, env: isolatedEnv() });
    git('init -q -b main');
    git('add .');
    git('-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm First');
    git('mv first.proto moved.proto');
    project.write({ 'moved.proto': comment + proto('string id = 1;') });
    project.write({ 'order.proto': proto('int64 id = 1;'), 'new.proto': proto('string id = 1;') });
  });

  test('check compares a file with its earlier self, also by an absolute path', async () => {
    const run = await readset(`check ${project.path('order.proto')} --against main --json`);
    expect(run).toMatchObject({ code: 1, json: { findings: [{ field: 'id' }] } });
  });

  test('lint sees a number that was removed and not reserved', async () => {
    expect(await readset('lint order.proto')).toMatchObject({ code: 0 });
    const run = await readset('lint order.proto new.proto --against main --json');
    expect(run).toMatchObject({ code: 1, json: { findings: [{ field: 'coupon' }] } });
  });

  test('a file that was moved is compared with its earlier self', async () => {
    const run = await readset('lint moved.proto --against main --json');
    expect(run).toMatchObject({ code: 1, json: { findings: [{ field: 'coupon' }] } });
  });

  test.each(['new.proto --against main', 'order.proto --against mian'])('check %s is no yes', async (rest) => {
    expect(await readset(`check ${rest}`)).toMatchObject({ code: 2 });
  });
});
