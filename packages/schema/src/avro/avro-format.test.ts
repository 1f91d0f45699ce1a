import { Type } from 'avsc';
import { avroFormat } from './avro-format';
import { array, field, fixed, holding, order, parse, record, status } from './testing/schemas';

const [a, b, c] = ['a', 'b', 'c'].map((name) => field(name, 'int'));
const failures = (reader, writer, decoding) => avroFormat.decodingFailures(parse(reader), parse(writer), decoding);
const listed = (mismatches) => mismatches.map(({ rule, path }) => `${rule} ${path}`.trim());

describe('a resolving consumer', () => {
  test.each([
    ['a changed namespace', record('a.Order', []), record('b.Order', []), 'name-changed'],
    ['an alias beside its new name', order({ ...a, aliases: ['b'] }), order(a, b), 'alias-ambiguous a'],
    ['an unknown symbol', holding(status('A')), holding(status('AB')), 'symbol-missing x'],
    ['a null that it can not hold', holding('int'), holding(['null', 'int']), 'branch-missing x'],
    ['a number in quotes as a default', holding('double'), holding('double', { default: '0.0' }), 'default-unloadable'],
    ['a field with no default', order(a, b), order(a), 'field-missing b'],
    [
      "a default of a union's second branch",
      order(),
      holding(['int', 'null'], { default: null }),
      'default-unloadable',
    ],
  ])('fails on %s, as avsc does', (_case, reader, writer, expected) => {
    expect(listed(failures(reader, writer, 'resolve'))).toEqual([expected]);
    expect(() => Type.forSchema(reader).createResolver(Type.forSchema(writer))).toThrow();
  });

  test('takes the first branch that can read, even by promotion', () => {
    const { branches } = parse(['double', 'long']).root;
    expect(avroFormat.readerBranchesFor(branches, parse('long').root, 'resolve')).toEqual([branches[0]]);
  });
});

test("a consumer that uses the writer's schema alone decodes anything, and knows no aliases", () => {
  const [reader, writer] = [order({ ...a, aliases: ['b'] }, c), order(b)];
  expect(failures(reader, writer, 'writer')).toEqual([]);
  const [mine, theirs] = [parse(reader).root, parse(writer).root];
  expect(avroFormat.writerFieldFor(mine.fields[0], mine, theirs, 'writer')).toBeUndefined();
  expect(avroFormat.writerFieldFor(mine.fields[0], mine, theirs, 'resolve')).toBe(theirs.fields[0]);
});

test.each([
  ['an added field', order(a), order(a, { ...b, default: 0 }), ['layout-changed b']],
  ['a removed field', order(a, { ...b, default: 0 }), order(a), ['layout-changed b']],
  ['swapped fields', order(a, b), order(b, a), ['layout-changed a', 'layout-changed b']],
  ['shifted fields', order(a, b), order(b, c), ['layout-changed a', 'layout-changed b']],
  ['a renamed field', order(a, b), order(a, c), []],
  ['a renamed record', order(a), record('Sale', [a]), []],
  ['a promotion with other bytes', holding('double'), holding('int'), ['layout-changed x']],
  ['a promotion with the same bytes', holding('long'), holding('int'), []],
  ['a union where there was none', holding(['int']), holding('int'), ['layout-changed x']],
  ['an added branch', holding(['null']), holding(['null', 'int']), ['layout-changed x']],
  ['an added symbol', holding(status('A', { default: 'A' })), holding(status('AB')), ['layout-changed x']],
  ['a resized fixed', holding(array(fixed(1))), holding(array(fixed(2))), ['layout-changed x[]']],
])('a consumer with a fixed schema meets %s', (_case, reader, writer, expected) => {
  expect(listed(failures(reader, writer, 'fixed'))).toEqual(expected);
});

test.each([
  ['float', 'int', 'resolve', ['precision-lost']],
  ['float', 'long', 'resolve', ['precision-lost']],
  ['double', 'long', 'resolve', ['precision-lost']],
  ['string', 'bytes', 'resolve', ['precision-lost']],
  ['double', 'int', 'resolve', []],
  ['float', 'long', 'writer', []],
  ['int', 'long', 'fixed', ['value-truncated']],
  ['bytes', 'string', 'resolve', []],
  [status('A', { default: 'A' }), status('ABC'), 'resolve', ['symbol-defaulted', 'symbol-defaulted']],
  [status('AB'), status('B'), 'fixed', ['type-changed']],
])('%j reading %j by %s gives %j', (reader, writer, decoding, expected) => {
  const misreadings = avroFormat.misreadings(parse(reader).root, parse(writer).root, decoding);
  expect(misreadings.map(({ rule }) => rule)).toEqual(expected);
});

test('advice names each enum that has no default symbol, once', () => {
  const safe = status('A', { name: 'Safe', default: 'A' });
  const schema = parse(
    order(field('x', array(['null', status('A')])), field('y', array(array('Status'))), field('z', safe)),
  );
  expect(listed(avroFormat.advice(schema))).toEqual(['enum-without-default x[]']);
});
