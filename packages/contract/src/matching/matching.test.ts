import { applyGenerators, bodyFrom, matchMessage, matchRequest, matchResponse } from '..';
import { evaluateDateExpression } from './date-expression';
import { datePattern } from './date-pattern';
import { testRegex } from './test-regex';

const all = (...matchers: object[]) => ({ combine: 'AND', matchers }) as any;
const json = (value: any) => ({ kind: 'json', value }) as const;
const type = { match: 'type' };

function differences(example: any, rules: object, actual: any) {
  const found = matchResponse(
    { status: 200, body: json(example), rules: { body: rules as any } },
    { status: 200, body: json(actual) },
  );
  return found.map(({ path, cause }) => `${path} ${cause}`.trim());
}

test.each<[object, any, any, any]>([
  [type, 1, 2n ** 60n, '1'],
  [{ match: 'type', min: 1, max: 2 }, [1], [2, 3], []],
  [{ match: 'type', max: 1 }, [1], [], [1, 2]],
  [{ match: 'equality' }, { a: [1] }, { a: [1] }, { a: [1, 1] }],
  [{ match: 'integer' }, 1, -7, 1.5],
  [{ match: 'number' }, 1, 1.5, '1'],
  [{ match: 'decimal' }, 1.5, 2.25, 2],
  [{ match: 'boolean' }, true, false, 'true'],
  [{ match: 'null' }, null, null, 0],
  [{ match: 'include', value: 'b' }, 'abc', 'b', 'c'],
  [{ match: 'regex', regex: '\\d+' }, '1', '22', '22a'],
  [{ match: 'regex', regex: '^Bearer ' }, 'Bearer a', 'Bearer b', 'Basic b'],
  [{ match: 'regex', regex: '(?!0)\\d+\\-(a|b)\\1' }, '1-aa', '2-bb', '0-aa'],
  [{ match: 'regex', regex: '\\w[\\w ]+' }, 'Ann', 'Đức Anh', 'A-1'],
  [{ match: 'date', format: 'yyyy-MM-dd' }, '', '2024-02-29', '2023-02-29'],
  [{ match: 'semver' }, '1.0.0', '2.1.0-rc.1', '1.0'],
  [{ match: 'notEmpty' }, 'a', 'b', ''],
  [{ match: 'date', format: 'dd MMM yyyy' }, '01 Jan 2020', '31 Dec 1999', '32 Dec 1999'],
  [{ match: 'time', time: 'h:mm a' }, '1:00 AM', '12:59 PM', '13:00 PM'],
  [{ match: 'timestamp', format: "yyyy-MM-dd'T'HH:mm[:ss]XXX" }, '', '2020-02-01T10:00+07:00', '2020-02-01T10:00'],
  [{ match: 'datetime' }, '', '2020-02-01T10:00:00.123Z', 'yesterday'],
  [{ match: 'contentType', value: 'application/json' }, '{}', '[1]', '<a/>'],
  [{ match: 'values' }, { a: 1 }, { b: 1, c: 1 }, { b: 2 }],
  [{ match: 'eachKey', rules: [{ match: 'regex', regex: '[a-z]' }] }, { a: 1 }, { b: 'x' }, { B: 1 }],
  [{ match: 'eachValue', rules: [{ match: 'integer' }] }, { a: 1 }, { b: 2 }, { b: 2.5 }],
  [{ match: 'ignore-order' }, [1, 2, 2], [2, 1, 2], [1, 1, 2]],
  [
    { match: 'arrayContains', variants: [{ index: 0, rules: { '$.a': all(type) } }] },
    [{ a: 1 }],
    [0, { a: 2 }],
    [{ a: 'x' }],
  ],
])('%j', (rule, example, good, bad) => {
  const rules = { '$.v': all(rule) };
  expect(differences({ v: example }, rules, { v: good })).toEqual([]);
  expect(differences({ v: example }, rules, { v: bad })).toEqual([expect.stringMatching(/^v.* (type|value)$/)]);
});

test('rules cascade, and the most specific path wins', () => {
  const rules = { $: all(type), '$.items[*].*': all(type), "$.items[*]['k.k']": all({ match: 'equality' }) };
  const actual = { items: [{ n: 5, 'k.k': 'a' }, { 'k.k': 'b' }] };
  expect(differences({ items: [{ n: 1, 'k.k': 'a' }] }, rules, actual)).toEqual([
    'items[1].n missing',
    'items[1]["k.k"] value',
  ]);
});

test('a nullable object is null or else whole', () => {
  const rules = { '$.a': { combine: 'OR', matchers: [type, { match: 'null' }] } };
  const verdicts = [null, { b: 2 }, { b: null }, 1].map((a) => differences({ a: { b: 1 } }, rules, { a }));
  expect(verdicts).toEqual([[], [], ['a.b type'], ['a type']]);
});

test('an equality rule forbids other keys, and a bare example does not', () => {
  expect(differences({}, { $: all({ match: 'equality' }) }, { a: 1 })).toEqual(['a unexpected']);
  expect(differences({}, {}, { a: 1 })).toEqual([]);
});

test('inherited names are not fields', () => {
  expect(differences(JSON.parse('{"constructor":1,"__proto__":1}'), {}, {})).toHaveLength(2);
});

test.each([
  ['{"count":12}', []],
  ['{"count":12.0,"note":"12"}', ['count']],
  ['{"count":12,"price":12.0}', []],
])('in %s, the integer rule fails at %j', (text, paths) => {
  const expected = { status: 200, body: json({ count: 1 }), rules: { body: { '$.count': all({ match: 'integer' }) } } };
  const actual = { status: 200, body: bodyFrom(Buffer.from(text), 'application/json') };
  expect(matchResponse(expected, actual).map(({ path }) => path)).toEqual(paths);
});

test('12.0 is a decimal', () => {
  const expected = { status: 200, body: json([1.5]), rules: { body: { '$[*]': all({ match: 'decimal' }) } } };
  expect(matchResponse(expected, { status: 200, body: bodyFrom(Buffer.from('[12.0]'), 'application/json') })).toEqual(
    [],
  );
});

test('no regular expression hangs', () => {
  const text = `${'a'.repeat(50)}!`;
  expect(testRegex('(a+)+', text)).toBe(false);
  expect(testRegex('(?=a)(a+)+', text)).toBeUndefined();
  expect(differences('a', { $: all({ match: 'regex', regex: '(' }) }, 'a')).toEqual(['undecided']);
});

test('a request may hold nothing undeclared, but for headers', () => {
  const expected = {
    method: 'POST',
    path: '/a b',
    query: { n: ['1'] },
    body: json({}),
    rules: { query: { '$.n[0]': all({ match: 'integer' }) } },
  };
  const actual = {
    method: 'post',
    path: '/a%20b',
    query: { n: ['2'], m: [''] },
    headers: { a: ['b'] },
    body: json({ x: 1 }),
  };
  expect(matchRequest(expected, actual).map(({ part, path }) => `${part} ${path}`)).toEqual(['query m', 'body x']);
});

test('multipart bodies are compared part by part', () => {
  const upload = (boundary: string, file: string) => {
    const text = `--${boundary}\r\nContent-Disposition: form-data; name="file"\r\n\r\n${file}\r\n--${boundary}--\r\n`;
    return {
      method: 'POST',
      path: '/',
      body: bodyFrom(Buffer.from(text), `multipart/form-data; boundary=${boundary}`),
    };
  };
  const expected = {
    ...upload('a', '%PDF-1'),
    rules: { body: { '$.file': all({ match: 'contentType', value: 'application/pdf' }) } },
  };
  expect(matchRequest(expected, upload('b', '%PDF-2'))).toEqual([]);
  expect(matchRequest(expected, upload('b', 'text'))).toMatchObject([{ path: 'file' }]);
});

test("a message's topic is compared only where the producer states one", () => {
  const expected = { metadata: { kafka_topic: 'a', contentType: 'application/json' } };
  expect(matchMessage(expected, {})).toEqual([]);
  expect(matchMessage(expected, { metadata: { topic: 'b' } })).toMatchObject([{ part: 'metadata', path: 'topic' }]);
});

test.each<[object, RegExp]>([
  [{ type: 'RandomInt', min: 5, max: 6 }, /^[56]$/],
  [{ type: 'RandomDecimal', digits: 2 }, /^\d\.\d$/],
  [{ type: 'RandomHexadecimal', digits: 4 }, /^"[\da-f]{4}"$/],
  [{ type: 'RandomString', size: 3 }, /^"\w{3}"$/],
  [{ type: 'RandomBoolean' }, /^(true|false)$/],
  [{ type: 'Uuid', format: 'simple' }, /^"[\da-f]{32}"$/],
  [{ type: 'DateTime', format: "yyyy 'at' HH:mm", expression: 'tomorrow @ noon' }, /^"\d{4} at 12:00"$/],
  [{ type: 'ProviderState', expression: '${id}' }, /^7$/],
  [{ type: 'ProviderState', expression: 'id', dataType: 'STRING' }, /^"7"$/],
  [{ type: 'ProviderState', expression: '/a/${id}' }, /^"\/a\/7"$/],
  [{ type: 'ProviderState', expression: '${constructor}' }, /^"example"$/],
  [{ type: 'MockServerURL', regex: '.*(/a/\\d+)$', example: 'http://localhost/a/1' }, /^"http:\/\/127.0.0.1:1\/a\/1"$/],
])('the generator %j', (generator, pattern) => {
  const part = { body: json([{ v: 'example' }]), generators: { body: { '$[*].v': generator as any } } };
  const { body } = applyGenerators(part, { state: { id: 7 }, url: 'http://127.0.0.1:1' });
  expect(JSON.stringify(body.value[0].v)).toMatch(pattern);
});

test.each([
  ['+ 1 month', '2024-02-29T10:00'],
  ['yesterday - 2 hours', '2024-01-30T08:00'],
  ['next monday @ midnight', '2024-02-05T00:00'],
  ["last december @ 3 o'clock pm", '2023-12-01T15:00'],
])('the date expression %s', (expression, time) => {
  expect(evaluateDateExpression(expression, new Date('2024-01-31T10:00Z'))).toEqual(new Date(`${time}Z`));
});

test('each date letter matches what it writes', () => {
  for (const letter of 'GyYuQqMLwWFDdEecaHkKhmsSAnNVvzOXxZ') {
    for (const count of [1, 2, 3, 4]) {
      const { test: matches, write } = datePattern('datetime', letter.repeat(count))!;
      expect([letter, count, matches(write(new Date('2024-03-09T00:05:07.008Z')))]).toEqual([letter, count, true]);
    }
  }
});
