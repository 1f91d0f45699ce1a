import {
  contentHash,
  EACH_ITEM,
  EACH_VALUE,
  formatDuration,
  formatPath,
  isWithin,
  parseDuration,
  parseJson,
  parsePath,
  parseTime,
  stringifyJson,
} from '.';

const DAY = 86_400_000;

describe('durations', () => {
  test.each([
    ['7d', 7 * DAY],
    ['7 Days', 7 * DAY],
    ['1w', 7 * DAY],
    ['P7D', 7 * DAY],
    ['PT5M', 300_000],
    ['1h30m', 5_400_000],
    ['0', 0],
  ])('%s', (text, ms) => {
    expect(parseDuration(text)).toBe(ms);
  });
  test.each(['7', '1M', 'P1M', '1 month', '-1d', '', '7d or so', '999999999d'])('refuses "%s"', (text) => {
    expect(() => parseDuration(text)).toThrow('is not a duration');
  });
  test('are written in whole units', () => {
    expect([7 * DAY, 5_400_000, 1000].map(formatDuration)).toEqual(['7 days', '90 minutes', '1 second']);
  });
});

describe('times', () => {
  test.each([
    '2027-01-09T10:00:00Z',
    '2027-01-09 10:00',
    '2027/1/9 10:00 UTC',
    '2027-01-09T17:00:00+07',
    '2027-01-09 05:00:00 -0500',
    '9 Jan 2027 10:00',
    'Sat Jan  9 10:00:00 UTC 2027',
    '1799488800',
  ])('%s', (text) => {
    expect(parseTime(text).toISOString()).toBe('2027-01-09T10:00:00.000Z');
  });
  test.each([
    ['01/02/2027', 'day first or month first'],
    ['2027-02-30', 'not a time'],
    ['version 2', 'not a time'],
  ])('refuses %s', (text, cause) => {
    expect(() => parseTime(text)).toThrow(cause);
  });
});

describe('JSON', () => {
  test('keeps 64-bit integers exact', () => {
    const text = '{"id":9007199254740993,"small":1,"list":[-4611686018427387904]}';
    expect(parseJson(text, 'a.json')).toEqual({ id: 9007199254740993n, small: 1, list: [-(2n ** 62n)] });
    expect(stringifyJson(parseJson(text, 'a.json'))).toBe(text);
  });
  test.each([
    ['{\n"a": 1,\n}', 'a.json:3'],
    [' ', 'empty'],
    ['['.repeat(1e5) + ']'.repeat(1e5), 'nested deeper'],
    ['['.repeat(1e5), 'nested deeper'],
  ])('names the cause of a refusal (%#)', (text, cause) => {
    expect(() => parseJson(text, 'a.json')).toThrow(cause);
  });
  test('hashes alike whatever the order of keys', () => {
    expect(contentHash({ a: 1, b: [2], c: undefined })).toBe(contentHash({ b: [2], a: 1 }));
    expect(contentHash({ a: 1 })).not.toBe(contentHash({ a: '1' }));
  });
});

describe('field paths', () => {
  test.each([
    [['items', EACH_ITEM, 'sku'], 'items[].sku'],
    [['labels', EACH_VALUE], 'labels.*'],
    [['a.b', '*', '', '$'], '["a.b"]["*"][""]["$"]'],
    [[EACH_ITEM, '$ref'], '[].$ref'],
    [[], ''],
  ])('round trip (%#)', (steps, path) => {
    expect(formatPath(steps)).toBe(path);
    expect(parsePath(path)).toEqual(steps);
  });
  test('take JSONPath spellings', () => {
    expect(formatPath(parsePath('$.items[*].tags[0]'))).toBe('items[].tags[]');
  });
  test('are not compared as prefixes', () => {
    expect([isWithin('nameFull', 'name'), isWithin('name.full', 'name')]).toEqual([false, true]);
  });
});
