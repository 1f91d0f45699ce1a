import { tempProject } from '../testing/temp-project';
import { FIELDS, IDIOMS, ORDER, REST } from './testing/idioms';
import { fieldOf, recorded, standings } from './testing/recorded';
import { passing, runners } from './testing/runners';

/** These set off no trap, so nothing shows which of the project's files the handler is in. */
const UNTOUCHED = ['util.inspect', 'no read at all', 'a payload stored through a mock'];

function sourceOf(code: string) {
  const [body, head = ''] = code.split('\n--\n').reverse();
  return `${head}\nexports.handle = async function handle(o) {\n${body}\n};\n`;
}

describe.each([
  ['node', 'js', "const { test } = require('node:test');"],
  ['jest', 'ts', ''],
] as const)('under %s, in .%s files', (runner, ending, prelude) => {
  const project = tempProject({
    'package.json': {},
    [`src/audit.${ending}`]: 'exports.audit = (order) => order.risk_score;',
    [`src/archive.${ending}`]: 'exports.archive = (order) => JSON.stringify(order);',
    [`src/keys.${ending}`]: "exports.AUDITED = ['coupon'];\nexports.need = (from, name) => from[name];",
    [`src/score.${ending}`]: 'module.exports = (order) => order.risk_score;',
    [`src/renamed.${ending}`]: 'const dump = (part) => JSON.stringify(part);\nmodule.exports = { check: dump };',
    'src/mail.hbs': '{{#if big}}{{coupon}}{{/if}}',
    'src/big.schema.json': { type: 'object', properties: { coupon: { type: 'string' } } },
    [`src/dump.${ending}`]: 'module.exports = (part) => JSON.stringify(part);',
    ...Object.fromEntries(IDIOMS.map(([, code], index) => [`src/idiom-${index}.${ending}`, sourceOf(code)])),
    [`idioms.test.${ending}`]: `${prelude}
      const untouched = ${JSON.stringify(UNTOUCHED)};
      const { Contract, like } = require('readset');
      ${JSON.stringify(IDIOMS.map(([name]) => name))}.forEach((name, index) =>
        test(name, async () => {
          await new Contract({ consumer: 'c', producer: 'p', ...(untouched.includes(name) && { sources: ['src/idiom-' + index + '.*'] }) })
            .expectsToReceive(name).on('t').withContent(like(${JSON.stringify(ORDER)}))
            .executeTest(async (order) => void (await require('./src/idiom-' + index).handle(order)));
        }));`,
  });
  let interactions: ReturnType<typeof recorded>;

  beforeAll(async () => {
    await passing(runners[runner](project.dir));
    interactions = recorded(project.dir);
  });

  test.each(IDIOMS.map(([name, , read, maybe = '']) => ({ name, read, maybe })))('$name', ({ name, read, maybe }) => {
    const inOrder = (paths: string) => FIELDS.filter((path) => paths.split(' ').includes(path)).join(' ');
    const rest = FIELDS.filter((path) => !read.split(' ').includes(path)).join(' ');
    expect(standings(interactions[name], FIELDS)).toEqual({ read, maybe: maybe === REST ? rest : inOrder(maybe) });
  });

  test('reads and copies are placed on their own line', () => {
    const file = (name: string) => `src/idiom-${IDIOMS.findIndex(([other]) => other === name)}.${ending}`;
    expect(fieldOf(interactions['lodash get'], 'user.id')?.read).toBe(`${file('lodash get')}:3`);
    expect(fieldOf(interactions.spread, '')?.maybe).toEqual({ reason: 'copied', location: `${file('spread')}:3` });
    expect(fieldOf(interactions['an imported function that is not called'], 'risk_score')).toEqual({
      path: 'risk_score',
      kinds: ['number'],
      maybe: { reason: 'untested-code', location: `src/audit.${ending}:1` },
    });
  });

  test('a strict validator closes its object, and another does not', () => {
    expect(fieldOf(interactions['zod, strict'], 'user')?.closed?.keys).toEqual(['email', 'id']);
    expect(fieldOf(interactions['ajv, closed'], 'user')?.closed?.keys).toEqual(['email', 'id']);
    expect(fieldOf(interactions.zod, 'user')?.closed).toBeUndefined();
    expect(fieldOf(interactions['zod, loose'], 'user')?.closed).toBeUndefined();
  });

  test('a list or an object that is only looked at is read', () => {
    expect(fieldOf(interactions["a list's length"], 'items')?.read).toBeDefined();
    expect(fieldOf(interactions["an object's truth"], 'user')?.read).toBeDefined();
  });
});
