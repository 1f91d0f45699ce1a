import { readFileSync } from 'node:fs';
import { Type } from 'avsc';
import { orderPlaced } from './order-placed';
import { sampleOrder } from './sample-order';

test('an order becomes an event that fits the schema', () => {
  const schema = Type.forSchema(JSON.parse(readFileSync('schemas/order-placed.avsc', 'utf8')));
  expect(schema.isValid(orderPlaced(sampleOrder), { noUndeclaredFields: true })).toBe(true);
});
