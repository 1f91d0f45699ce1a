import { recordOf } from './record-of';

test('a captured payment is written by field number', () => {
  const { value } = recordOf({ id: 'p', amountCents: 7, currency: 'E' });
  expect([...value]).toEqual([0x0a, 1, 0x70, 0x10, 7, 0x1a, 1, 0x45]);
});
