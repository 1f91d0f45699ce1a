import { matchResponse } from '@readset/contract';
import { MatchersV3 as m } from '..';
import { pactResponse } from '../http/pact-parts';

const accepts = (expected, actual) => matchResponse(pactResponse(expected), pactResponse(actual)).length === 0;

test.each([
  ['ipv4Address', m.ipv4Address(), '192.0.2.1', '192.0.2'],
  ['ipv6Address', m.ipv6Address(), '2001:db8::1', '192.0.2.1'],
  ['iso8601Date', m.iso8601Date(), '2027-01-09', '09/01/2027'],
  ['iso8601DateTime', m.iso8601DateTime(), '2027-01-09T10:00:00Z', '2027-01-09'],
  ['iso8601DateTimeWithMillis', m.iso8601DateTimeWithMillis(), '2027-01-09T10:00:00.5Z', '2027-01-09T10:00:00Z'],
  ['iso8601Time', m.iso8601Time(), 'T10:00:00', '10 am'],
  ['rfc1123Timestamp', m.rfc1123Timestamp(), 'Sat, 09 Jan 2027 10:00:00 GMT', '2027-01-09'],
  ['atLeastOneLike', m.atLeastOneLike(1), [2, 3], []],
  ['atMostLike', m.atMostLike(1, 2), [2, 3], [2, 3, 4]],
  ['constrainedArrayLike', m.constrainedArrayLike(1, 2, 3), [2, 3, 4], [2]],
  ['eachKeyMatches', m.eachKeyMatches({ a: 1 }, m.regex('[a-z]', 'a')), { b: 1 }, { B: 1 }],
  ['eachValueMatches', m.eachValueMatches({ a: 'x' }, m.regex('[a-z]', 'x')), { b: 'y' }, { b: 'Y' }],
  ['nullValue', m.nullValue(), null, 0],
])('%s takes a value of its kind, and no other', (_name, matcher, good, bad) => {
  const verdicts = [good, bad].map((value) =>
    accepts({ status: 200, body: { value: matcher } }, { status: 200, body: { value } }),
  );
  expect(verdicts).toEqual([true, false]);
});

test('matchStatus takes any status of its class', () => {
  const expected = { status: m.matchStatus(200, 'success') };
  expect([204, 404].map((status) => accepts(expected, { status }))).toEqual([true, false]);
});
