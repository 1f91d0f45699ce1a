import { checkCompatibility, lintSchemas, MODES, parseMode, parseSchema } from '.';

const event = (...fields) =>
  parseSchema({
    format: 'avro',
    main: 'e.avsc',
    files: { 'e.avsc': JSON.stringify({ type: 'record', name: 'E', fields }, null, 2) },
  });
const f1 = { name: 'f1', type: 'string' };
const f2 = { name: 'f2', type: 'string' };

test('each mode looks its own way, and as far back as it says', () => {
  const history = [event(f1), event(f1, { ...f2, default: '' })];
  const refusing = MODES.filter((mode) => checkCompatibility(history, event(f1, f2), mode).verdict === 'no');
  expect(refusing).toEqual(['BACKWARD_TRANSITIVE', 'FULL_TRANSITIVE']);
  expect(MODES.filter((mode) => checkCompatibility([event(f1, f2)], event(f1), mode).verdict === 'no')).toEqual([
    'FORWARD',
    'FORWARD_TRANSITIVE',
    'FULL',
    'FULL_TRANSITIVE',
  ]);
});

test('a transitive failure names the version and the field', () => {
  const later = event(f1, { ...f2, default: '' });
  const { findings } = checkCompatibility(
    [event(f1), later, later, later, later],
    event(f1, f2),
    'BACKWARD_TRANSITIVE',
  );
  expect(findings).toMatchObject([{ version: 1, field: 'f2', message: expect.stringContaining('version 1') }]);
});

test('a mode may be typed in any case', () => {
  expect(parseMode('full-transitive')).toBe('FULL_TRANSITIVE');
  expect(() => parseMode('BACKWARDS')).toThrow('Nearest: BACKWARD');
});

test.each([
  [[{ name: 'currency', type: 'string', default: 'VND' }], ['plausible-default']],
  [[{ name: 'quantity', type: 'int', default: 1 }], ['plausible-default']],
  [
    [
      { name: 'note', type: 'string', default: '' },
      { name: 'kind', type: 'string', default: 'UNKNOWN' },
    ],
    [],
  ],
  [
    [
      { name: 'orderId', type: 'string' },
      { name: 'order_id', type: 'string' },
    ],
    ['two-spellings'],
  ],
])('lint (%#)', (fields, rules) => {
  expect(lintSchemas([event(...fields)]).findings.map(({ rule }) => rule)).toEqual(rules);
});
