// `readset check` as a whole process, beside a Node that does nothing and, for Protobuf, `buf breaking`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { measureProcess } from './check/measure-process.mjs';
import { schemaText } from './check/schema-texts.mjs';

const READSET = fileURLToPath(new URL('../dist/readset.js', import.meta.url));
const FORMATS = { proto: 'Protobuf', avsc: 'Avro', json: 'JSON Schema', yaml: 'JSON Schema in YAML' };
const UNITS = { wall: 'ms', cpu: 'CPU ms', memory: 'MiB' };
/** A usual schema, ten times that, and a very large one. */
const SIZES = [20, 200, 2000];
const BUF_FOUND_A_BREAK = 100;

/** The binary itself, so that buf does not pay for the Node script that its npm package starts it with. */
function bufBinary() {
  const launcher = createRequire(new URL('../test/package.json', import.meta.url)).resolve('@bufbuild/buf/bin/buf');
  const arch = process.arch === 'arm64' ? 'aarch64' : process.arch;
  return createRequire(launcher).resolve(`@bufbuild/buf-linux-${arch}/bin/buf`);
}

async function rowsFor(folder, ending, size, floor) {
  const [before, after] = ['old', 'new'].map((version) => {
    mkdirSync(join(folder, version), { recursive: true });
    writeFileSync(join(folder, version, `bench.${ending}`), schemaText(ending, size, version === 'new'));
    writeFileSync(join(folder, version, 'buf.yaml'), 'version: v2\nbreaking:\n  use: [WIRE]\n');
    return `${version}/bench.${ending}`;
  });
  const ours = await measureProcess([process.execPath, READSET, 'check', before, after], folder, 1);
  const buf = ending === 'proto' ? [bufBinary(), 'breaking', 'new', '--against', 'old'] : undefined;
  const theirs = buf && (await measureProcess(buf, folder, BUF_FOUND_A_BREAK));
  return Object.entries(UNITS).map(([figure, unit]) => ({
    job: `check two ${FORMATS[ending]} files`,
    size: `${size} types`,
    unit,
    readset: ours[figure],
    floor: floor[figure],
    ...(theirs && { peer: theirs[figure], peerName: 'buf breaking' }),
  }));
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'readset-bench-'));
  try {
    const floor = await measureProcess([process.execPath, '--eval', ''], folder, 0);
    const rows = [];
    for (const ending of Object.keys(FORMATS)) {
      for (const size of SIZES) rows.push(...(await rowsFor(folder, ending, size, floor)));
    }
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
