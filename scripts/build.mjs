// Builds dist/: one CommonJS bundle for each workspace package, so that `require` and `import` share each class.
// With package names as arguments it builds only those bundles, and no types.
import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildExamples } from './build-examples.mjs';
import { buildTypes } from './build-types.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const folderOf = (name) => (name === 'broker' ? 'broker' : `packages/${name}`);

const siblingBundles = (name) => ({
  name: 'sibling-bundles',
  setup(bundler) {
    bundler.onResolve({ filter: /^@readset\// }, ({ path }) => ({
      path: `./${path.slice('@readset/'.length)}.js`,
      external: true,
    }));
    // A public entry point only chooses among the exports of its package's bundle.
    bundler.onResolve({ filter: /^\.\/index$/ }, ({ importer }) =>
      basename(importer) === 'public.ts' ? { path: `./${name}.js`, external: true } : undefined,
    );
  },
});

/** A test or a broker may be loading the old file at this moment. */
function replaceFile(path, contents, mode) {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}

async function bundle(name, entry = 'index', output = name) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`${folderOf(name)}/src/${entry}.ts`],
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20.19',
    // Jest can't run `import()` without a flag, so a lazy import becomes a lazy require.
    supported: { 'dynamic-import': false },
    plugins: [siblingBundles(name)],
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    write: false,
  });
  replaceFile(join(dist, `${output}.js`), outputFiles[0].contents);
}

const chosen = process.argv.slice(2);
mkdirSync(dist, { recursive: true });
await Promise.all(
  (chosen.length > 0 ? chosen : [...readdirSync(join(root, 'packages')), 'broker']).map((name) => bundle(name)),
);
await Promise.all(['schema', 'verifier'].map((name) => bundle(name, 'public', `${name}-public`)));
replaceFile(join(dist, 'readset.js'), "#!/usr/bin/env node\nrequire('./cli.js').main();\n", 0o755);
if (chosen.length === 0) await buildExamples(root);
if (chosen.length === 0) buildTypes(root, folderOf);
