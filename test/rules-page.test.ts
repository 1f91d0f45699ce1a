import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

test('the rules page is what `npm run docs:rules` writes', () => {
  const written = execFileSync(process.execPath, [join(__dirname, '../scripts/rules-page.mjs')], { encoding: 'utf8' });
  expect(readFileSync(join(__dirname, '../docs/rules.md'), 'utf8')).toBe(written);
});
