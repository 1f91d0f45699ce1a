// Installs the last commit outside the checkout, from a tarball and from git, and uses it as a newcomer would.
// Arguments name other Node programs to run it on as well.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'readset-installs-'));

const TYPED_USE = `
import { Contract, like } from 'readset';
import { checkCompatibility, loadSchema } from 'readset/schema';
import { verifyProducer } from 'readset/verifier';
void new Contract({ consumer: 'a', producer: 'b' }).expectsToReceive('x').on('t').withContent(like({ amount: 1 }))
  .executeTest(async (event) => {
    // @ts-expect-error amount is a number
    event.amount satisfies string;
  });
void [checkCompatibility([], loadSchema('a.avsc')).verdict, verifyProducer({ contracts: 'contracts' })];
`;

function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8', timeout: 600_000 });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

function checkInstall(name, specifier) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  assert.doesNotMatch(run(project, 'npm', 'install', specifier), /deprecated/i);
  run(project, 'npx', '--no', '--', 'readset', '--version');
  for (const node of [process.execPath, ...process.argv.slice(2)]) {
    run(project, node, 'node_modules/readset/dist/readset.js', 'demo');
    for (const [entry, exported] of [
      ['readset', 'Contract'],
      ['readset/schema', 'checkCompatibility'],
      ['readset/verifier', 'verifyProducer'],
    ]) {
      run(project, node, '-e', `assert.equal(typeof require('${entry}').${exported}, 'function')`);
      run(project, node, '--input-type=module', '-e', `import { ${exported} } from '${entry}';`);
    }
    console.log(
      `Installed from ${name}: the demo, require and import work on Node ${run(project, node, '-v').trim()}.`,
    );
  }
  for (const file of ['use.cts', 'use.mts']) writeFileSync(join(project, file), TYPED_USE);
  const nodeTypes = ['--typeRoots', join(root, 'node_modules/@types'), '--types', 'node'];
  run(
    project,
    join(root, 'node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'node20',
    ...nodeTypes,
    'use.cts',
    'use.mts',
  );
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', root, clone);
  run(clone, 'npm', 'pack');
  checkInstall(
    'tarball',
    join(
      clone,
      readdirSync(clone).find((file) => file.endsWith('.tgz')),
    ),
  );
  checkInstall('git', `git+file://${root}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
