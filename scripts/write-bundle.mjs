import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';

/** Writes one CommonJS bundle, and gives the files that went into it. */
export async function writeBundle(path, options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    // Jest can't run `import()` without a flag, so a lazy import becomes a lazy require.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    write: false,
    ...options,
  });
  // A test or a broker may be loading the old file at this moment.
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, outputFiles[0].contents);
  renameSync(draft, path);
  return Object.keys(metafile.inputs);
}
