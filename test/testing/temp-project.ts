import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

type Files = Record<string, string | Buffer | object>;

export interface TempProject {
  dir: string;
  path: (file: string) => string;
  /** Objects are written as JSON. */
  write: (files: Files) => void;
}

const made: string[] = [];

afterAll(() => {
  for (const dir of made) rmSync(dir, { recursive: true, force: true });
});

/** A folder that goes when the test file ends. Code in it can require `readset` and the test packages. */
export function tempProject(files: Files = {}): TempProject {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'readset-test-')));
  made.push(parent);
  symlinkSync(join(__dirname, '../node_modules'), join(parent, 'node_modules'), 'junction');
  const dir = join(parent, 'project');
  mkdirSync(dir);

  const path = (file: string) => join(dir, file);
  function write(contents: Files) {
    for (const [file, content] of Object.entries(contents)) {
      mkdirSync(dirname(path(file)), { recursive: true });
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(path(file), isRaw ? content : JSON.stringify(content, null, 2));
    }
  }
  write(files);
  return { dir, path, write };
}
