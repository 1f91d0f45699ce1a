import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isJsonObject, parseJson, readTextFile } from '@readset/contract';
import { memoize } from '../memoize';
import { shortHash } from '../short-hash';
import type { Project } from '../source/project';

/** A contract file's name tells which test wrote it, so that stale ones are found without reading them all. */
export interface FileName {
  name: string;
  testFile: string;
  test: string;
}

/** Stands for a test whose title is computed. */
export const UNTITLED = '000000';

/** Two packages may write to one folder, from test files with the same relative path. */
const packageName = memoize((project: Project): string => {
  const path = join(project.root, 'package.json');
  const manifest = existsSync(path) ? parseJson(readTextFile(path), path) : {};
  return isJsonObject(manifest) && typeof manifest.name === 'string' ? manifest.name : '';
});

const hashOf = memoize((text: string) => shortHash(text, 8));

export function testFileId(project: Project, shownPath: string): string {
  return hashOf(`${packageName(project)}:${shownPath}`);
}

export function testId(title: string | undefined): string {
  return title === undefined ? UNTITLED : hashOf(title).slice(0, UNTITLED.length);
}

export function slug(text: string): string {
  return (
    text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 48)
      .replace(/^-|-$/g, '') || 'x'
  );
}

export function parseFileName(name: string): FileName | undefined {
  const [, testFile, test] = /\.([\da-f]{8})-([\da-f]{6})-[\da-f]{10}\.json$/.exec(name) ?? [];
  return testFile && test ? { name, testFile, test } : undefined;
}
