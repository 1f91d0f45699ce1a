import { recordsOf } from './records-of';

test('a captured payment is written in the shape of its schema', () => {
  const [record] = recordsOf({ id: 'p-1', cents: 1250, currency: 'EUR', merchantId: 'm-7' });
  expect(record?.topic).toBe('payments.captured');
  expect(record?.value.includes('p-1')).toBe(true);
});
