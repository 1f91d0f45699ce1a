import { runReadset } from '../testing/run-readset';
import { blocksIn, commandsIn, PAGES, proseOf, textOf } from './testing/manual';

/** On these pages an option that stands alone may be another program's. */
const ABOUT_OTHER_PROGRAMS = ['docs/pact-broker.md', 'docs/architecture.md', 'docs/performance.md'];

const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
const codeSpansOf = (page: string) => [...proseOf(page).matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const flagsOf = new Map<string, string[]>();

beforeAll(async () => {
  const names = [...(await runReadset('--help')).stdout.matchAll(/^ {2}([a-z][a-z-]+) /gm)].map(([, name]) => name);
  for (const name of names) {
    const [options] = (await runReadset([name, '--help'])).stdout.split('Examples:');
    flagsOf.set(name, flagsIn(options));
  }
});

test.each(PAGES)('the commands and options on %s exist', (page) => {
  const spans = codeSpansOf(page);
  const scripts = [...blocksIn('sh', [page]), ...blocksIn('yaml', [page])].map(({ code }) => code);
  const commands = [
    ...commandsIn([...scripts, ...spans].join('\n')),
    ...spans.filter((span) => flagsOf.has(span.split(' ')[0])),
  ];
  const wrong = commands.filter((command) => {
    const known = flagsOf.get(command.split(' ')[0]);
    return !known || flagsIn(command).some((flag) => !known.includes(flag));
  });
  const alone = ABOUT_OTHER_PROGRAMS.includes(page) ? [] : spans.filter((span) => span.startsWith('--'));
  const all = [...flagsOf.values()].flat();
  expect([...wrong, ...alone.flatMap(flagsIn).filter((flag) => !all.includes(flag))]).toEqual([]);
});

test('the manual has every command and option', () => {
  const reference = codeSpansOf('docs/commands.md').map((span) => span.split(' ')[0]);
  expect([...flagsOf.keys()].filter((name) => !reference.includes(name))).toEqual([]);
  const shown = flagsIn(PAGES.map(textOf).join('\n'));
  expect([...flagsOf.values()].flat().filter((flag) => !shown.includes(flag))).toEqual([]);
});

test('the npm scripts that it names exist', () => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const named = PAGES.flatMap((page) => [...textOf(page).matchAll(/npm run (?:-s )?([\w:-]+)/g)]);
  expect(named.map(([, name]) => name).filter((name) => !(name in scripts))).toEqual([]);
});
