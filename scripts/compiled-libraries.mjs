// A library that the source imports and that is not among the package's `dependencies` ships as one file in
// dist/libraries. That leaves out its other builds, maps and types, and it loads in a fraction of the time.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { writeBundle } from './write-bundle.mjs';

const BARE_SPECIFIER = /^(?:@[^/]+\/)?[^./][^/]*/;
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const fileOf = (specifier) => `${specifier.match(/\w+/g).join('-')}.js`;

function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (texts.length === 0) throw new Error(`${name} has no licence file to ship with it.`);
  return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(folder, file), 'utf8').trim())];
}

export class CompiledLibraries {
  #root;
  #folder;
  #imported = new Set();

  constructor(root) {
    this.#root = root;
    this.#folder = join(root, 'dist/libraries');
  }

  /** For the package's own bundles: points each import at its dependency, or at the file that `write` will make. */
  linker() {
    const { dependencies } = manifestIn(this.#root);
    return {
      name: 'libraries',
      setup: (bundler) =>
        bundler.onResolve({ filter: BARE_SPECIFIER }, ({ path }) => {
          if (isBuiltin(path) || Object.hasOwn(dependencies, BARE_SPECIFIER.exec(path)[0])) return { external: true };
          this.#imported.add(path);
          return { path: `./libraries/${fileOf(path)}`, external: true };
        }),
    };
  }

  /** Gives the files that were compiled. */
  async write() {
    const written = [...this.#imported].map((specifier) =>
      writeBundle(join(this.#folder, fileOf(specifier)), {
        absWorkingDir: this.#root,
        stdin: { contents: `module.exports = require('${specifier}');`, resolveDir: this.#root },
        // A UMD build hides its own imports from the bundler.
        mainFields: ['module', 'main'],
        minifyIdentifiers: true,
      }),
    );
    return (await Promise.all(written)).flat().filter((file) => PACKAGE_FOLDER.test(file));
  }

  /** After a whole build, so that the package carries no library that it has stopped using. */
  removeOthers() {
    const wanted = new Set([...this.#imported].map(fileOf));
    for (const file of readdirSync(this.#folder)) {
      if (file.endsWith('.js') && !wanted.has(file)) rmSync(join(this.#folder, file));
    }
  }

  writeLicences(compiledFiles) {
    const folders = new Set(compiledFiles.map((file) => join(this.#root, PACKAGE_FOLDER.exec(file)[0])));
    const notices = [...folders].map((folder) => noticeOf(folder).join('\n\n')).sort();
    writeFileSync(join(this.#folder, 'LICENSES.txt'), `${notices.join('\n\n---\n\n')}\n`);
  }
}
