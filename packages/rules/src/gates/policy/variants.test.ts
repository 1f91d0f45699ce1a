import { jsonSchema, offerOf, recordedContract } from '../../findings/testing/builders';
import { verifyContracts } from '../verify-contracts';

const event = (title, type) => ({
  title,
  type: 'object',
  required: ['kind', 'note'],
  properties: { kind: { const: title }, note: { type } },
});
const MAYBE = ['string', 'null'];

describe.each([
  ['branch of a union', (...events) => offerOf(jsonSchema({ oneOf: events })), [{ reads: ['note'] }]],
  [
    'event type',
    (...events) => offerOf(...events.map((each) => jsonSchema(each))),
    ['Placed', 'Cancelled'].map((type) => ({ type, reads: ['note'] })),
  ],
])('a risk that one %s already has', (_what, offering, interactions) => {
  const against = offering(event('Placed', 'string'), event('Cancelled', MAYBE));
  const verdictOn = async (...events) =>
    (await verifyContracts([recordedContract(...interactions)], { offer: offering(...events), against })).verdict;

  test('is new in another', async () => {
    expect(await verdictOn(event('Placed', MAYBE), event('Cancelled', MAYBE))).toBe('no');
  });

  test('is not new where it was, in whatever order they come', async () => {
    expect(await verdictOn(event('Cancelled', MAYBE), event('Placed', 'string'))).toBe('yes');
  });
});
