// Copies examples/ into dist/ for the demo. An installed package has no TypeScript, so each file is also compiled,
// with a source map that lets findings name the lines of the original.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { transform } from 'esbuild';

/** What running an example leaves behind, and the files that only make sense in this workspace. */
const LEFT_OUT = /(^|[\\/])(node_modules|contracts|tsconfig\.json|README\.md)$|^\w+[\\/]package\.json$/;

async function compile(file) {
  const { code } = await transform(readFileSync(file, 'utf8'), {
    loader: 'ts',
    format: 'cjs',
    target: 'node20.19',
    sourcefile: basename(file),
    sourcemap: 'inline',
    sourcesContent: false,
  });
  writeFileSync(file.replace(/\.ts$/, '.js'), code);
}

export async function buildExamples(root) {
  const [source, target] = [join(root, 'examples'), join(root, 'dist/examples')];
  rmSync(target, { recursive: true, force: true });
  cpSync(source, target, { recursive: true, filter: (path) => !LEFT_OUT.test(relative(source, path)) });
  const sources = readdirSync(target, { recursive: true }).filter((file) => file.endsWith('.ts'));
  await Promise.all(sources.map((file) => compile(join(target, file))));
}
