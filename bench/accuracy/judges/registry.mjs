import { join } from 'node:path';
import { checkCompatibility, loadSchema } from '../../../dist/schema.js';

/** The modes by `readset check`'s engine. With two versions, a transitive mode is the same as its plain one. */
export function registryVerdicts({ suite, change }, folder) {
  if (suite.format === 'OpenAPI') return {};
  const [before, after] = [suite.control, change].map(({ id }) => loadSchema(join(folder, id, suite.file)));
  const passes = (mode) => checkCompatibility([before], after, mode).verdict === 'yes';
  return Object.fromEntries(['BACKWARD', 'FORWARD', 'FULL'].map((mode) => [`registry ${mode}`, passes(mode)]));
}
