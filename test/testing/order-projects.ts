import { tempProject } from './temp-project';

export const orderSchema = (fields: object[]) => ({ type: 'record', name: 'Order', fields });

/** A producer, checkout, with one Avro topic. */
export function checkoutProject(fields: object[] = [{ name: 'id', type: 'string' }]) {
  return tempProject({
    'readset.yaml': 'producer: checkout\ntopics:\n  orders:\n    schema: order.avsc\n    retention: 7d\n',
    'order.avsc': orderSchema(fields),
  });
}

/** Another library's contract, in which `consumer` needs the `id` of checkout's orders. */
export function orderPact(consumer: string, description = 'an order') {
  return {
    consumer: { name: consumer },
    provider: { name: 'checkout' },
    messages: [
      {
        description,
        contents: { id: 'o-1' },
        metadata: { topic: 'orders' },
        matchingRules: { body: { '$.id': { matchers: [{ match: 'type' }] } } },
      },
    ],
    metadata: { pactSpecification: { version: '3.0.0' } },
  };
}
