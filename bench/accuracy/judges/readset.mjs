import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { verifyAnswer } from '../../../dist/verifier.js';
import { once } from '../once.mjs';
import { sampleOf } from '../producer.mjs';
import { consumerProject, typeOption } from '../projects.mjs';

/** Runs the consumer's tests, and returns the folder of contracts that they wrote. */
const record = once((row, folder) => {
  const { suite, decoder, consumer } = row;
  const { subject, family, file, control } = suite;
  const examples = Object.values(subject.examples);
  const events = control.types.map((type) => ({
    type,
    options: { ...suite.decoders[decoder], ...typeOption(suite, type) },
    examples: examples.filter((event) => event.type === type).map((event) => sampleOf(suite, control, event)),
  }));
  const facts = serialize({ consumer, decoder, family, schema: file, usual: examples[0], events }).toString('base64');
  const cwd = consumerProject(row, folder);
  execFileSync(process.execPath, ['contract.test.cjs', facts], { cwd, stdio: 'inherit' });
  return join(cwd, 'contracts');
}, consumerProject);

/** `readset verify --contracts DIR --against DIR`, as a function. Anything but a yes stops a pipeline. */
export async function readsetVerdicts(row, folder) {
  const { verdict, findings } = await verifyAnswer({
    config: join(folder, row.change.id, 'readset.yaml'),
    against: join(folder, row.suite.control.id),
    contracts: record(row, folder),
  });
  const rulesOf = (some) => [...new Set(some.map(({ rule }) => rule))];
  return {
    passes: { Readset: verdict === 'yes' },
    rules: rulesOf(findings.filter(({ blocking }) => blocking)),
    notes: rulesOf(findings.filter(({ severity }) => severity === 'note')),
  };
}
