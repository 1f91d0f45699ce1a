import { readDocument } from './read-document';

test.each([
  ['scalars', 'a: [1, 1.5, "1", ~, true, yes, 0x10, 2020-01-01]', [1, 1.5, '1', null, true, 'yes', 16, '2020-01-01']],
  ['an integer past 2^53', 'a: 9223372036854775807', 2n ** 63n - 1n],
  ['tags', 'a: [!!str 1, !!int "1", !Ref b]', ['1', 1, 'b']],
  ['a key with no value', 'a: { b, c: }', { b: null, c: null }],
  ['a bracket that closes below its key', 'a: [\n  b,\n  c\n]\n', ['b', 'c']],
  ['a bracket in a block of text', 'a: |\n  {\n  }\n', '{\n}\n'],
  ['a stray control character', 'a: it\u0092s', 'it\uFFFDs'],
  ['a merge', 'b: &b { x: 1, y: 1 }\na: { x: 2, <<: *b }', { x: 2, y: 1 }],
  ['empty documents around it', '---\n---\na: 1\n---\n# end\n', 1],
  ['an alias as a key', '&k b: 1\na: { *k : 2 }', { b: 2 }],
  ['document markers', '%YAML 1.2\n---\na: 1\n...\n', 1],
])('YAML with %s', (_what, text, a) => {
  expect(readDocument(text, 's.yaml').value).toMatchObject({ a });
});

test.each([
  ['s.yaml', '# note\r\nlist:\r\n  - |\r\n    text\r\n  - b:\r\n\r\n__proto__: 1\r\n'],
  ['s.json', '{\n"list": [\n"text",\n\n{}],\n\n"__proto__": 1}'],
])('the members of %s keep their lines', (file, text) => {
  const { value, lines } = readDocument(text, file);
  expect(Object.entries(lines.get(value)).flat()).toEqual(['list', 2, '__proto__', 7]);
  expect(lines.get(value.list)[1]).toBe(5);
});

test.each([
  ['two documents', 'a: 1\n---\nb: 2'],
  ['a tab for an indent', 'a:\n  b: 1\n\tc: 2'],
  ['a list as a key', 'a: 1\n\n[b]: 2'],
])('YAML with %s is refused at its line', (_what, text) => {
  expect(() => readDocument(text, 's.yaml')).toThrow(/^s\.yaml:3: /);
});
