// Builds dist/: one CommonJS bundle for each workspace package, so that `require` and `import` share each class.
// With package names as arguments it builds only those bundles, and no types.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildExamples } from './build-examples.mjs';
import { buildTypes } from './build-types.mjs';
import { CompiledLibraries } from './compiled-libraries.mjs';
import { writeBundle } from './write-bundle.mjs';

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

const libraries = new CompiledLibraries(root);

// Names are not minified, for the sake of stack traces.
const bundle = (name, entry = 'index', output = name) =>
  writeBundle(join(dist, `${output}.js`), {
    absWorkingDir: root,
    entryPoints: [`./${folderOf(name)}/src/${entry}.ts`],
    plugins: [siblingBundles(name), libraries.linker()],
  });

const chosen = process.argv.slice(2);
await Promise.all(
  (chosen.length > 0 ? chosen : [...readdirSync(join(root, 'packages')), 'broker']).map((name) => bundle(name)),
);
await Promise.all(['schema', 'verifier'].map((name) => bundle(name, 'public', `${name}-public`)));
writeFileSync(join(dist, 'readset.js'), "#!/usr/bin/env node\nrequire('./cli.js').main();\n", { mode: 0o755 });
const compiled = await libraries.write();
if (chosen.length === 0) {
  libraries.removeOthers();
  libraries.writeLicences(compiled);
  await buildExamples(root);
  buildTypes(root, folderOf);
}
