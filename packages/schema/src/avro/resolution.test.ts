import { checkCompatibility } from '../check-compatibility';
import { avroFormat } from './avro-format';
import { array, field, fixed, holding, map, order, parse, record, status } from './testing/schemas';

const id = field('id', 'string');
const found = (reader, writer) =>
  avroFormat.incompatibilities(parse(reader), parse(writer)).map(({ rule, path }) => `${rule} ${path}`.trim());

describe('the modes', () => {
  test.each([
    ['add a field with a default', order(id), order(id, field('x', 'int', { default: 0 })), [], []],
    ['add a field with none', order(id), order(id, field('x', 'int')), ['field-missing x'], []],
    ['remove a field with a default', order(id, field('x', 'int', { default: 0 })), order(id), [], []],
    ['remove a field with none', order(id, field('x', 'int')), order(id), [], ['field-missing x']],
    ['rename', holding('int'), order(field('y', 'int')), ['field-missing y'], ['field-missing x']],
    ['rename with an alias', holding('int'), order(field('y', 'int', { aliases: ['x'] })), [], ['field-missing x']],
    ...['int long', 'int float', 'int double', 'long float', 'long double', 'float double'].map((pair) => {
      const [narrow, wide] = pair.split(' ');
      return [`${narrow} to ${wide}`, holding(narrow), holding(wide), [], ['type-changed x']];
    }),
    ['long to int', holding('long'), holding('int'), ['type-changed x'], []],
    ['string to bytes', holding('string'), holding('bytes'), [], []],
    ['add a symbol', holding(status('ABC')), holding(status('ABCD', { default: 'A' })), [], ['symbol-missing x']],
    ['add a symbol past a default', holding(status('AB', { default: 'A' })), holding(status('ABC')), [], []],
    ['remove a symbol', holding(status('ABC')), holding(status('AC')), ['symbol-missing x'], []],
    ['allow null', holding('int'), holding(['null', 'int']), [], ['branch-missing x']],
    ['resize a fixed', holding(fixed(2)), holding(fixed(3)), ['type-changed x'], ['type-changed x']],
    ['move to another namespace', record('a.Order', [id]), record('b.Order', [id]), [], []],
    ['rename a record', order(id), record('Sale', [id], { aliases: ['Order'] }), [], ['name-changed']],
    ['widen nested values', holding(array(map('int'))), holding(array(map('long'))), [], ['type-changed x[].*']],
    [
      'add a field inside a union',
      holding(['null', record('Line', [])]),
      holding(['null', record('Line', [id])]),
      ['field-missing x.id'],
      [],
    ],
    [
      'fall through to an aliased branch that can read',
      holding(record('Line', [])),
      holding([record('Line', [id]), record('Other', [], { aliases: ['Line'] })]),
      [],
      ['name-changed x'],
    ],
    [
      'names that objects inherit',
      order(),
      order(field('constructor', 'int'), field('__proto__', 'int')),
      ['field-missing constructor', 'field-missing __proto__'],
      [],
    ],
  ])('%s', (_change, before, after, backward, forward) => {
    expect([found(after, before), found(before, after)]).toEqual([backward, forward]);
  });

  test('taking a default away fails only against data older than the field', () => {
    const history = [order(id), order(id, field('f2', 'int', { default: 0 }))].map((json) => parse(json));
    const candidate = parse(order(id, field('f2', 'int')));
    expect(checkCompatibility(history, candidate, 'BACKWARD').verdict).toBe('yes');
    expect(checkCompatibility(history, candidate, 'BACKWARD_TRANSITIVE').findings).toMatchObject([
      { version: 1, field: 'f2' },
    ]);
  });

  test('every mismatch is listed, with a smallest message that shows it', () => {
    const reader = order(field('cents', 'int'), field('states', array(status('A'))));
    const writer = order(field('cents', 'long'), field('states', array(status('AB'))));
    expect(avroFormat.incompatibilities(parse(reader), parse(writer)).map(({ witness }) => witness)).toEqual([
      { cents: 2 ** 31, states: [] },
      { cents: 0, states: ['B'] },
    ]);
  });

  test('a recursive type is reported once', () => {
    const list = (type) => record('Node', [field('x', type), field('next', ['null', 'Node'])]);
    expect(found(list('int'), list('long'))).toEqual(['type-changed x']);
  });

  test('a type shared at 2^3000 paths is judged once', () => {
    const levels = (type) => [
      record('T0', [field('x', type)]),
      ...Array.from({ length: 3000 }, (_, i) => record(`T${i + 1}`, [field('a', `T${i}`), field('b', `T${i}`)])),
    ];
    const mismatches = avroFormat.incompatibilities(parse(levels('int'), 'T3000'), parse(levels('long'), 'T3000'));
    expect(mismatches.map(({ path }) => path)).toEqual([`${'a.'.repeat(3000)}x`]);
  });
});
