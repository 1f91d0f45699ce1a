const metadata = { pactSpecification: { version: '3.0.0' } };

/** A version 3 pact with one interaction for each field of an order. */
export function httpPact(consumer: string, fields: string[], provider = 'shop') {
  const interactions = fields.map((field) => ({
    description: `the ${field}`,
    request: { method: 'GET', path: '/orders/1' },
    response: { status: 200, body: { [field]: 'text' } },
  }));
  return { consumer: { name: consumer }, provider: { name: provider }, interactions, metadata };
}

export function messagePact(consumer: string, fields: string[], provider = 'checkout') {
  const messages = fields.map((field) => ({
    description: `the ${field}`,
    contents: { [field]: 'text' },
    metadata: { contentType: 'application/json', kafka_topic: 'orders' },
  }));
  return { consumer: { name: consumer }, provider: { name: provider }, messages, metadata };
}
