import { dirname } from 'node:path';
import { memoize } from './memoize';

/** Whether a file is Readset's own code, which is outside node_modules where the package is linked. */
export const isReadsetFile = memoize((file: string): boolean => {
  const isBundled = __filename.endsWith('.js');
  return isBundled ? dirname(file) === __dirname : file.startsWith(__dirname) && !file.endsWith('.test.ts');
});
