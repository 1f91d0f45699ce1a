// What `npm install` puts on disk for each package, with all that it depends on.
import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const pact = createRequire(join(root, 'test/package.json'))('@pact-foundation/pact/package.json');

function mebibytesOf(folder) {
  const files = readdirSync(folder, { recursive: true }).map((file) => lstatSync(join(folder, file)));
  return files.filter((file) => file.isFile()).reduce((bytes, file) => bytes + file.size, 0) / 2 ** 20;
}

function install(project, specifier, env) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  execFileSync('npm', ['install', '--ignore-scripts', specifier], { cwd: project, env, stdio: 'ignore' });
  return join(project, 'node_modules');
}

export async function run({ npmEnv }) {
  const scratch = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    execFileSync('npm', ['pack', '--pack-destination', scratch], { cwd: root, env: npmEnv, stdio: 'ignore' });
    const ours = install(join(scratch, 'ours'), join(scratch, readdirSync(scratch)[0]), npmEnv);
    const theirs = install(join(scratch, 'theirs'), `${pact.name}@${pact.version}`, npmEnv);
    const row = (size, own, peer) => ({
      job: 'install',
      size,
      unit: 'MiB',
      readset: mebibytesOf(own),
      peer: mebibytesOf(peer),
      peerName: 'Pact JS',
    });
    return [
      row('with dependencies', ours, theirs),
      row('the package alone', join(ours, 'readset'), join(theirs, pact.name)),
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
