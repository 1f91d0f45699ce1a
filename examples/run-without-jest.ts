// Runs the test files that it is given. The demo uses it, since an installed Readset brings no Jest.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { resolve } from 'node:path';
import { test } from 'node:test';

const expect = (actual: unknown) => ({
  toBe: (expected: unknown) => strictEqual(actual, expected),
  toEqual: (expected: unknown) => deepStrictEqual(actual, expected),
});

Object.assign(globalThis, { test, expect });
for (const file of process.argv.slice(2)) require(resolve(file));
