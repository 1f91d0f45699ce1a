import { runInThisContext } from 'node:vm';

/** The process's own global object. Jest gives each test file another. */
export const processGlobal = runInThisContext('globalThis') as typeof globalThis;
