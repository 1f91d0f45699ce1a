import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The examples' libraries that Readset itself depends on, and so can lend them. */
const LENT_LIBRARIES = ['avsc', 'express', 'protobufjs'];

/** A temporary copy of a built example, with a folder for each version of an application that is asked for. */
export class ExampleCopy {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'readset-example-')));
  readonly #source: string;

  /** `root` is the folder of Readset's package. */
  constructor(root: string, example: string) {
    this.#source = join(root, 'dist/examples', example);
    const { resolve } = createRequire(join(root, 'package.json'));
    const modules = join(this.dir, 'node_modules');
    mkdirSync(modules);
    symlinkSync(root, join(modules, 'readset'), 'junction');
    for (const library of LENT_LIBRARIES) {
      symlinkSync(dirname(resolve(`${library}/package.json`)), join(modules, library), 'junction');
    }
  }

  /** The folder of a release such as `billing@3`: version 1, with the changes of versions 2 and 3 laid over it. */
  folderOf(release: string): string {
    const folder = join(this.dir, release);
    if (existsSync(folder)) return folder;
    const [application = '', version] = release.split('@');
    cpSync(join(this.#source, application), folder, { recursive: true });
    for (let step = 2; step <= Number(version); step++) {
      cpSync(join(this.#source, 'versions', application, String(step)), folder, { recursive: true });
      deleteListedFiles(folder);
    }
    return folder;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

function deleteListedFiles(folder: string): void {
  const list = join(folder, 'deleted.txt');
  if (!existsSync(list)) return;
  for (const file of readFileSync(list, 'utf8').trim().split(/\s+/)) {
    for (const form of [file, file.replace(/\.ts$/, '.js')]) rmSync(join(folder, form), { force: true });
  }
  rmSync(list);
}
