import { checkAccessSettings } from './access-settings';

test.each([
  ['0.0.0.0', {}],
  ['::', { readToken: '', writeToken: ' ' }],
  ['broker.test', { readToken: 'r' }],
  ['127.0.0.1', { readToken: 'r' }],
  ['127.0.0.1', { readToken: 'same', writeToken: 'same' }],
  ['127.0.0.1', { writeToken: 'two\nlines' }],
])('listening on %s with %j is refused', (host, settings) => {
  expect(() => checkAccessSettings(host, settings)).toThrow(expect.objectContaining({ code: 'usage' }));
});

test.each(['127.0.0.1', '127.0.0.2', 'localhost', '::1'])('%s needs no token', (host) => {
  expect(checkAccessSettings(host, {})).toEqual({});
});

test('a token from a file loses its line ending', () => {
  expect(checkAccessSettings('0.0.0.0', { readToken: 'r\r\n', writeToken: 'w\n' })).toEqual({
    readToken: 'r',
    writeToken: 'w',
  });
});
