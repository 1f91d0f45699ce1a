import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The installed package. This code runs from a bundle in its `dist` folder. */
export function installation(): { root: string; version: string } {
  const root = dirname(__dirname);
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };
  return { root, version };
}
