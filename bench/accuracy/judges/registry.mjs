import { join } from 'node:path';
import { checkCompatibility, loadSchema } from '../../../dist/schema.js';
import { once } from '../once.mjs';
import { typeOption } from '../projects.mjs';

/**
 * The modes by `readset check`'s engine. With two versions, a transitive mode is the same as its plain one. Each event
 * type is a subject of its own.
 */
export const registryVerdicts = once(
  ({ suite, change }, folder) => {
    if (suite.format === 'OpenAPI') return {};
    const versions = suite.control.types
      .filter((type) => change.types.includes(type))
      .map((type) =>
        [suite.control, change].map(({ id }) => loadSchema(join(folder, id, suite.file), typeOption(suite, type))),
      );
    const passes = (mode) =>
      versions.every(([before, after]) => checkCompatibility([before], after, mode).verdict === 'yes');
    return Object.fromEntries(['BACKWARD', 'FORWARD', 'FULL'].map((mode) => [`registry ${mode}`, passes(mode)]));
  },
  ({ change }) => change.id,
);
