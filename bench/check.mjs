// `readset check` against `buf breaking`, as whole processes. GNU time reports the CPU and the peak memory of each.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const READSET = fileURLToPath(new URL('../dist/readset.js', import.meta.url));
const BUF = createRequire(new URL('../test/package.json', import.meta.url)).resolve('@bufbuild/buf/bin/buf');
const SCALARS = ['string', 'int32', 'int64', 'bool', 'double'];
const RUNS = 5;

/** Messages of ten fields, each leading to the next. The last message's first field has the type given. */
function protoFile(messages, lastType) {
  const lines = ['syntax = "proto3";', 'package bench;'];
  for (let index = 0; index < messages; index++) {
    const types = Array.from({ length: 10 }, (_item, field) => SCALARS[field % SCALARS.length]);
    if (index === messages - 1) types[0] = lastType;
    else types[9] = `Message${index + 1}`;
    lines.push(
      `message Message${index} {`,
      ...types.map((type, field) => `  ${type} field_${field} = ${field + 1};`),
      '}',
    );
  }
  return `${lines.join('\n')}\n`;
}

/** The median of each figure. `refusal` is the exit code by which the tool says that it found the change. */
function measure(cwd, args, refusal) {
  const report = join(cwd, 'time.txt');
  const runs = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    const { status, stderr, error } = spawnSync(
      'time',
      ['-q', '-o', report, '-f', '%U %S %M', process.execPath, ...args],
      { cwd, encoding: 'utf8' },
    );
    const wall = performance.now() - started;
    if (status !== refusal) throw error ?? new Error(`${args.join(' ')} exited with ${status}: ${stderr}`);
    const [user, system, kibibytes] = readFileSync(report, 'utf8').split(' ').map(Number);
    return { wall, cpu: (user + system) * 1000, memory: kibibytes / 1024 };
  });
  return (figure) => Math.round(runs.map((run) => run[figure]).sort((a, b) => a - b)[RUNS >> 1]);
}

function rowsFor(messages) {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    for (const [version, lastType] of Object.entries({ old: 'string', new: 'int32' })) {
      mkdirSync(join(folder, version));
      writeFileSync(join(folder, version, 'bench.proto'), protoFile(messages, lastType));
      writeFileSync(join(folder, version, 'buf.yaml'), 'version: v2\nbreaking:\n  use: [WIRE]\n');
    }
    const ours = measure(folder, [READSET, 'check', 'old/bench.proto', 'new/bench.proto'], 1);
    const theirs = measure(folder, [BUF, 'breaking', 'new', '--against', 'old'], 100);
    return Object.entries({ wall: 'ms', cpu: 'CPU ms', memory: 'MiB' }).map(([figure, unit]) => ({
      job: 'check two .proto files',
      size: `${messages} messages`,
      unit,
      readset: ours(figure),
      peer: theirs(figure),
      peerName: 'buf breaking',
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run() {
  return [3, 2000].flatMap(rowsFor);
}
