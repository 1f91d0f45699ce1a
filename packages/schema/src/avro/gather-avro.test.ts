import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { limits } from '@readset/contract';
import { loadSchema } from '../load-schema';
import { field, holding, record, status } from './testing/schemas';

const line = record('Line', [field('status', 'Status')]);

function filesOf(files, include?) {
  const root = mkdtempSync(join(tmpdir(), 'avro-'));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
    }
    return Object.keys(loadSchema('s/order.avsc', { root, include }).source.files);
  } finally {
    rmSync(root, { recursive: true });
  }
}

test('only the neighbours that are needed are kept, and a broken one that is not does no harm', () => {
  const files = { 's/order.avsc': holding('Line'), 's/l.avsc': line, 's/s.avsc': status('A') };
  expect(filesOf({ ...files, 's/spare.avsc': record('Spare', []), 's/draft.avsc': '{' })).toEqual(Object.keys(files));
});

test('only the files that are needed count towards the limit', () => {
  const limit = jest.replaceProperty(limits, 'filesPerSchema', 2 as never);
  const files = { 's/order.avsc': holding('Status'), 's/s.avsc': status('A') };
  expect(filesOf({ ...files, 's/l.avsc': line })).toEqual(Object.keys(files));
  expect(() => filesOf({ ...files, 's/order.avsc': holding('Line'), 's/l.avsc': line })).toThrow(/at most 2 files/);
  limit.restore();
});

test('`include` comes before the neighbours', () => {
  const files = { 's/order.avsc': holding('Status'), 's/s.avsc': status('A'), 'lib/s.avsc': status('AB') };
  expect(filesOf(files, 'lib')).toEqual(['s/order.avsc', 'lib/s.avsc']);
});

test("a type's own file comes before one that holds it inline", () => {
  const files = { 's/order.avsc': holding('Status'), 's/old.avsc': holding(status('A')), 's/s.avsc': status('AB') };
  expect(filesOf(files)).toEqual(['s/order.avsc', 's/s.avsc']);
});

test('files may refer to each other', () => {
  const files = { 's/order.avsc': holding('Line'), 's/l.avsc': record('Line', [field('of', ['null', 'Order'])]) };
  expect(filesOf(files)).toEqual(Object.keys(files));
});

test.each([
  ['two rival definitions', { 's/a.avsc': status('A'), 's/b.avsc': status('B') }, /s\/a\.avsc:1: .* s\/b\.avsc/],
  ['a broken file named for the type', { 's/status.avsc': '{' }, /s\/status\.avsc:1: this is not valid JSON/],
  ['no definition', {}, /s\/order\.avsc:1: the type "Status" is not defined/],
])('%s is refused', (_case, neighbours, message) => {
  expect(() => filesOf({ 's/order.avsc': holding('Status'), ...neighbours })).toThrow(message);
});
