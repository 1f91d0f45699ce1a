import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { readContracts } from '@readset/contract';
import { runReadset } from '../testing/run-readset';
import { spawnBroker } from '../testing/spawn-broker';
import { type TempProject, tempProject } from '../testing/temp-project';
import { passing, runners } from './testing/runners';

const HEADS = {
  node: "const { test } = require('node:test'); const { Contract } = require('readset');",
  jest: "const { Contract } = require('readset');",
  vitest: "import { test } from 'vitest'; import { Contract } from 'readset';",
};

const receive = (description: string, read = 'a') =>
  `new Contract({ consumer: 'c', producer: 'p' }).expectsToReceive(${description}).on('t').withContent({ a: 1, b: 2 }).executeTest((event) => void event.${read})`;
const titled = (name: string) => `test('${name}', () => ${receive(`'${name}'`)});`;
const looped = (...names: string[]) =>
  `for (const name of ${JSON.stringify(names)}) test(name, () => ${receive('name')});`;

function interactions(project: TempProject) {
  return readContracts(project.path('contracts')).flatMap((contract) => contract.interactions);
}

function descriptions(project: TempProject) {
  return interactions(project).map(({ description }) => description);
}

function bytesOf(project: TempProject) {
  return readdirSync(project.path('contracts')).map((name) => [
    name,
    readFileSync(project.path(`contracts/${name}`), 'utf8'),
  ]);
}

test('six test files in parallel workers give six interactions, the same bytes on each run', async () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const files = Object.fromEntries(names.map((name) => [`${name}.test.js`, `${HEADS.jest}\n${titled(name)}`]));
  const [parallel, serial] = [
    tempProject({ 'package.json': {}, ...files }),
    tempProject({ 'package.json': {}, ...files }),
  ];
  await Promise.all([passing(runners.jest(parallel.dir, '--maxWorkers=3')), passing(runners.jest(serial.dir, '-i'))]);
  expect(descriptions(parallel)).toEqual(names);
  expect(bytesOf(parallel)).toEqual(bytesOf(serial));
});

test.each([
  ['node', '--test-name-pattern=^(uno|x)$'],
  ['jest', '--testNamePattern=^(uno|x)$'],
  ['vitest', '--testNamePattern=^(uno|x)$'],
] as const)('under %s a filtered run loses nothing, and a renamed test leaves nothing', async (runner, filter) => {
  const project = tempProject({ 'package.json': {} });
  const run = async (tests: string[], ...args: string[]) => {
    project.write({ 'a.test.js': [HEADS[runner], ...tests].join('\n') });
    await passing(runners[runner](project.dir, ...args));
    return descriptions(project);
  };
  expect(await run([titled('one'), titled('two'), looped('x', 'y')])).toEqual(['one', 'two', 'x', 'y']);
  expect(await run([titled('uno'), titled('two'), looped('x', 'y')], filter)).toEqual(['two', 'uno', 'x', 'y']);
  expect(await run([titled('uno'), looped('x', 'z')])).toEqual(['uno', 'x', 'z']);
});

test('a deleted or emptied test file leaves nothing, and a skipped test and other files stay', async () => {
  const project = tempProject({ 'package.json': {}, 'contracts/notes.txt': 'mine' });
  for (const name of ['a', 'b', 'c'])
    project.write({ [`${name}.test.js`]: [HEADS.node, titled(name), looped(`${name}2`)].join('\n') });
  await passing(runners.node(project.dir));
  rmSync(project.path('b.test.js'));
  project.write({
    'c.test.js': '',
    'a.test.js': [HEADS.node, titled('a').replace('test(', 'test.skip('), looped('a2')].join('\n'),
  });
  await passing(runners.node(project.dir, 'a.test.js'));
  expect(descriptions(project)).toEqual(['a', 'a2']);
  expect(readdirSync(project.path('contracts'))).toContain('notes.txt');
});

test('two tests of one interaction both count, and a mended test replaces its failure', async () => {
  const source = (read: string) =>
    `${HEADS.node}\ntest('first', () => ${receive("'same'")});\ntest('second', () => ${receive("'same'", read)});`;
  const project = tempProject({ 'package.json': {}, 'a.test.js': source('b.c.d') });
  await runners.node(project.dir);
  expect(interactions(project).filter(({ recording }) => recording?.failed)).toHaveLength(1);
  project.write({ 'a.test.js': source('b') });
  await passing(runners.node(project.dir, '--test-name-pattern=second'));
  const reads = interactions(project).map(({ recording }) => [recording?.failed, recording?.fields.at(-1)?.path]);
  expect(reads).toHaveLength(2);
  expect(reads).toEqual(
    expect.arrayContaining([
      [undefined, 'a'],
      [undefined, 'b'],
    ]),
  );
});

test('contracts that are older than the source are not published, and those of another checkout are', async () => {
  const handler = 'exports.handle = (event) =>\n  event.a;';
  const files = {
    'package.json': {},
    'src/handler.js': handler,
    'event.json': { type: 'object' },
    'a.test.js': `${HEADS.node} const { handle } = require('./src/handler');\n${titled('a').replace('event.a', 'handle(event)').replace("'t'", "'t', { schema: 'event.json' }")}`,
  };
  const project = tempProject(files);
  await passing(runners.node(project.dir));
  const artifact = Object.fromEntries(bytesOf(project).map(([name, text]) => [`contracts/${name}`, text]));
  const checkout = tempProject({ ...files, ...artifact, 'src/handler.js': handler.replace('\n', '\r\n') });
  const broker = await spawnBroker();
  const publish = ({ dir }: TempProject, version: string) =>
    runReadset(`publish --version ${version} --branch main --broker ${broker.url}`, { cwd: dir });

  expect(await publish(checkout, '1')).toMatchObject({ code: 0 });
  expect(await publish(tempProject(artifact), '1')).toMatchObject({ code: 0 });
  project.write({ 'src/handler.js': handler.replace('event.a', 'event.b') });
  expect(await publish(project, '2')).toMatchObject({ code: 2, stderr: expect.stringContaining('src/handler.js') });
  expect(await publish(project, '1 --contracts contracts')).toMatchObject({ code: 0 });
  await passing(runners.node(project.dir));
  expect(await publish(project, '2')).toMatchObject({ code: 0 });
  project.write({ 'event.json': { type: 'object', required: ['b'] } });
  expect(await publish(project, '3')).toMatchObject({ code: 2, stderr: expect.stringContaining('event.json') });
});

test('a test that never ends leaves a failed interaction', async () => {
  const project = tempProject({
    'package.json': {},
    'a.test.js': `${HEADS.node}\ntest('a', () => ${receive("'a'", 'a || new Promise(() => {})')});`,
  });
  await runners.node(project.dir);
  expect(interactions(project)).toMatchObject([{ recording: { failed: true } }]);
});
