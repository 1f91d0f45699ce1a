import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { verifyAnswer } from 'readset/verifier';
import { isolatedEnv } from '../testing/run-readset';
import { tempProject } from '../testing/temp-project';
import { pactOf } from './testing/pact-project';

const timed = (logicalType: string) => ({
  type: 'record',
  name: 'A',
  fields: [{ name: 'at', type: { type: 'long', logicalType } }],
});
const [before, after] = [timed('timestamp-millis'), timed('timestamp-micros')];
const config = 'producer: shop\ntopics: { orders: ../schemas/a.avsc }';
const pact = pactOf([{ description: 'd', contents: { at: 1 }, metadata: { topic: 'orders' } }], 'messages');

/** Only a baseline shows that the unit has changed. */
const CHANGED = { findings: [{ rule: 'meaning-changed', field: 'at' }] };

function repository(files: Parameters<typeof tempProject>[0]) {
  const project = tempProject({ ...files, 'contracts/web.json': pact });
  const settings = '-c user.name=t -c user.email=t@example.com -c commit.gpgsign=false';
  const git = (command: string) =>
    execFileSync('git', `${settings} ${command}`.split(' '), { cwd: project.dir, env: isolatedEnv(), stdio: 'pipe' });
  for (const command of ['init -q -b main', 'add .', 'commit -qm First']) git(command);
  const verify = (against: string, folder = 'app') =>
    verifyAnswer({ config: project.path(`${folder}/readset.yaml`), contracts: project.path('contracts'), against });
  return { ...project, git, verify };
}

test('a folder or a git ref is the baseline', async () => {
  const { git, path, verify, write } = repository({
    'app/readset.yaml': config,
    'schemas/a.avsc': before,
    'old/app/readset.yaml': config,
    'old/schemas/a.avsc': before,
  });
  write({ 'schemas/a.avsc': after });
  for (const against of ['main', path('old/app')]) expect(await verify(against)).toMatchObject(CHANGED);
  expect(String(git('status --short'))).toBe(' M schemas/a.avsc\n');
  await expect(verify('mian')).rejects.toMatchObject({ code: 'usage' });
});

test("a branch that only the remote has is found by its own name, as in a CI's clone", async () => {
  const { git, verify, write } = repository({ 'app/readset.yaml': config, 'schemas/a.avsc': before });
  git('update-ref refs/remotes/origin/trunk HEAD');
  write({ 'schemas/a.avsc': after });
  expect(await verify('trunk')).toMatchObject(CHANGED);
});

test('a project that was moved is found where it was', async () => {
  const { git, verify, write } = repository({ 'old/app/readset.yaml': config, 'old/schemas/a.avsc': before });
  git('mv old new');
  write({ 'new/schemas/a.avsc': after });
  expect(await verify('main', 'new/app')).toMatchObject(CHANGED);
});

test('the change that adds readset.yaml may add a schema too', async () => {
  const { verify, write } = repository({ 'schemas/a.avsc': before });
  write({
    'app/readset.yaml': config.replace(' }', ', more: b.avsc }'),
    'app/b.avsc': before,
    'schemas/a.avsc': after,
  });
  expect(await verify('main')).toMatchObject(CHANGED);
});

test('an application that only consumed offered nothing', async () => {
  const { verify, write } = repository({ 'app/readset.yaml': 'consumer: shop' });
  write({ 'app/readset.yaml': config, 'schemas/a.avsc': before });
  expect(await verify('main')).toMatchObject({ verdict: 'yes' });
});

test('schemas may be in a submodule', async () => {
  const { git, verify, write } = repository({ 'app/readset.yaml': config });
  write({ 'schemas/a.avsc': before });
  for (const command of ['init -q', 'add .', 'commit -qm First']) git(`-C schemas ${command}`);
  for (const command of ['add schemas', 'commit -qm Second']) git(command);
  write({ 'schemas/a.avsc': after });
  expect(await verify('main')).toMatchObject(CHANGED);
});

describe('a schema that draws on a package', () => {
  const files = {
    '.gitignore': 'node_modules',
    'package-lock.json': '"@shop/types": "1.0.0"',
    'app/readset.yaml': 'producer: shop\ntopics: { orders: { schema: a.avsc, include: ../node_modules/@shop/types } }',
    'app/a.avsc': { type: 'record', name: 'Order', fields: [...before.fields, { name: 'inner', type: 'A' }] },
  };

  test('takes the installed one, unless its version has changed', async () => {
    const { verify, write } = repository({ ...files, 'node_modules/@shop/types/A.avsc': before });
    write({ 'app/a.avsc': { ...files['app/a.avsc'], fields: [...after.fields, { name: 'inner', type: 'A' }] } });
    expect(await verify('main')).toMatchObject(CHANGED);
    write({ 'package-lock.json': '"@shop/types": "2.0.0"' });
    await expect(verify('main')).rejects.toThrow('@shop/types');
  });

  test('takes one from its own workspace as it was', async () => {
    const { path, verify, write } = repository({ ...files, 'types/A.avsc': before, 'node_modules/@shop/.keep': '' });
    symlinkSync('../../types', path('node_modules/@shop/types'));
    const inner = [{ description: 'd', contents: { inner: { at: 1 } }, metadata: { topic: 'orders' } }];
    write({ 'types/A.avsc': after, 'contracts/web.json': pactOf(inner, 'messages') });
    expect(await verify('main')).toMatchObject({ findings: [{ rule: 'meaning-changed', field: 'inner.at' }] });
  });
});

test('a path may be written with backslashes', async () => {
  const { verify, write } = repository({ 'app/readset.yaml': config.replaceAll('/', '\\'), 'schemas/a.avsc': before });
  write({ 'schemas/a.avsc': after });
  expect(await verify('main')).toMatchObject(CHANGED);
});

test("a copy that leads to today's own schema is no baseline", async () => {
  const { path, verify } = repository({
    'app/readset.yaml': config,
    'old/readset.yaml': config,
    'schemas/a.avsc': after,
  });
  await expect(verify(path('old'))).rejects.toThrow(/today's own .*a\.avsc/);
});
