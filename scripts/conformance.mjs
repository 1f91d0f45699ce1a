// Reports on outside test sets: `npm run conformance -- FOLDER`. Each file of test/conformance checks one set.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const [given] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? '.', given ?? '');
if (!given || !existsSync(folder)) {
  console.error('Name the folder that holds the test sets: npm run conformance -- FOLDER');
  process.exit(2);
}

const checks = new URL('../test/conformance/', import.meta.url);
for (const file of readdirSync(checks).filter((name) => name.endsWith('.mjs'))) {
  const { run } = await import(new URL(file, checks).href);
  if (!run) continue;
  const { lines, ok } = await run(folder);
  console.log(`${ok ? 'ok  ' : 'FAIL'} ${file.replace('.mjs', '')}`);
  for (const line of lines) console.log(`     ${line}`);
  if (!ok) process.exitCode = 1;
}
