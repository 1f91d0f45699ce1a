import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyAnswer } from '../../../dist/verifier.js';
import { once } from '../once.mjs';
import { NOTE, USUAL } from '../orders.mjs';
import { sampleOf } from '../producer.mjs';

const CONSUMERS = new URL('../consumers/', import.meta.url);

/** Makes a project of the consumer, runs its test there, and returns the folder of contracts that this wrote. */
const record = once(
  ({ suite, decoder, consumer }, folder) => {
    const cwd = join(folder, `${consumer}-${decoder}`);
    const copy = (from, to = from) => cpSync(new URL(from, CONSUMERS), join(cwd, to));
    copy(`${consumer}.cjs`, 'handler.cjs');
    copy('contract-test.cjs', 'contract.test.cjs');
    copy('decoders.cjs');
    copy('client.cjs');
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, suite.file), suite.control.text);
    const order = sampleOf(suite, suite.control, USUAL);
    const facts = { consumer, decoder, options: suite.decoders[decoder], schema: suite.file, order, note: NOTE };
    execFileSync(process.execPath, ['contract.test.cjs', JSON.stringify(facts)], { cwd, stdio: 'inherit' });
    return join(cwd, 'contracts');
  },
  ({ consumer, decoder }) => `${consumer} ${decoder}`,
);

/** `readset verify --contracts DIR --against DIR`, as a function. Anything but a yes stops a pipeline. */
export async function readsetVerdicts(row, folder) {
  const { verdict, findings } = await verifyAnswer({
    config: join(folder, row.change.id, 'readset.yaml'),
    against: join(folder, row.suite.control.id),
    contracts: record(row, folder),
  });
  const rules = findings.filter(({ blocking }) => blocking).map(({ rule }) => rule);
  return { passes: { Readset: verdict === 'yes' }, rules: [...new Set(rules)] };
}
