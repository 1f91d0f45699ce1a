import { passing, runners } from '../consumer/testing/runners';
import { spawnBroker } from '../testing/spawn-broker';
import { blocksIn, PAGES } from './testing/manual';
import { shopApp } from './testing/shop-app';
import { SURROUNDINGS } from './testing/surroundings';

/** The README's test is run with the pipelines. */
const pages = PAGES.filter((page) => page !== 'README.md');
const withoutRemoved = (diff: string) => diff.replace(/^-.*\n/gm, '').replace(/^[+ ]/gm, '');
const blocks = [
  ...blocksIn('ts', pages),
  ...blocksIn('diff', pages).map(({ page, code }) => ({ page, code: withoutRemoved(code) })),
];

test('each block of TypeScript runs', async () => {
  const files = blocks.map(({ page, code }, index) => {
    const surroundings = SURROUNDINGS.find(({ of }) => code.includes(of));
    if (!surroundings) throw new Error(`${page} has code that nothing runs. Add its surroundings:\n${code}`);
    return [`src/${page.replace(/\W/g, '-')}-${index}.test.ts`, surroundings.around(code)];
  });
  const project = shopApp('billing', Object.fromEntries(files));
  await passing(
    runners.jest(project.dir, '--runInBand', '--globals', JSON.stringify({ brokerUrl: (await spawnBroker()).url })),
  );
  expect(files).toHaveLength(SURROUNDINGS.length);
});

test.each(blocksIn('json'))('the JSON on $page parses', ({ code }) => {
  expect(JSON.parse(code)).toBeInstanceOf(Object);
});
