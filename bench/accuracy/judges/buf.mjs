import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { once } from '../once.mjs';

const BUF = createRequire(import.meta.url).resolve('@bufbuild/buf/bin/buf');
const REFUSED = 100;

/** With one file, the category PACKAGE is the same as FILE. */
export const bufVerdicts = once(
  ({ suite, change }, cwd) => {
    if (suite.format !== 'Protobuf') return {};
    const passes = (category) => {
      const config = JSON.stringify({ version: 'v1', breaking: { use: [category] } });
      const args = [BUF, 'breaking', change.id, '--against', suite.control.id, '--config', config];
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
      assert(status === 0 || (status === REFUSED && !stderr), `buf failed on "${change.name}": ${stderr}`);
      return status === 0;
    };
    return Object.fromEntries(['FILE', 'WIRE_JSON', 'WIRE'].map((category) => [`buf ${category}`, passes(category)]));
  },
  ({ change }) => change.id,
);
