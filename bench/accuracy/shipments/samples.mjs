const parcel = (barcode, rest) => ({
  barcode,
  size: { lengthCm: 40, widthCm: 30 },
  contents: [{ sku: 'tea-1', count: 2, origin: 'VN' }],
  tags: ['FRAGILE'],
  ...rest,
});
export const SCAN = { city: 'Utrecht', outcome: 'SORTED', operator: 'Kim' };

/** `pickup` is no part of the event. It is what the HTTP client books for this shipment. */
export const USUAL = {
  type: 'Dispatched',
  shipmentId: 's-101',
  dispatchedAt: 1_767_261_600_000,
  dueOn: 20_460,
  cost: 1250,
  insuredValue: 500,
  sender: { street: 'Dam 1', city: 'Amsterdam', country: 'NL' },
  destination: { home: { street: 'Meir 2', city: 'Antwerp', country: 'BE' } },
  parcels: [parcel('3S0001')],
  surcharges: { fuel: 120 },
  scans: { hub: SCAN },
  labels: { priority: 'high' },
  pickup: { weightKg: 2, pieces: 1, window: 'AM', remark: 'Back door', phone: '+3120555010', limit: 10 },
};

export const TO_LOCKER = { ...USUAL, insuredValue: null, destination: { locker: { code: '0042', city: 'Ghent' } } };
export const CANCELLED = { type: 'Cancelled', shipmentId: 's-102', reason: 'Out of stock', fee: 300, agent: 'Kim' };

export const SHIPMENTS = [
  USUAL,
  TO_LOCKER,
  CANCELLED,
  {
    ...USUAL,
    cost: 0,
    insuredValue: 0,
    parcels: [parcel('3S0002', { contents: [], tags: [] })],
    surcharges: {},
    scans: {},
  },
  {
    ...USUAL,
    shipmentId: 's-2027-0000-0000-9001',
    dispatchedAt: 1_767_310_199_250,
    cost: 99_999_999,
    insuredValue: 2 ** 31 - 1,
    parcels: [
      parcel('3S0003'),
      parcel('3S0004', { tags: ['FRAGILE', 'HEAVY'] }),
      parcel('3S0005', { tags: ['HEAVY'] }),
    ],
    surcharges: { fuel: 2 ** 30, remote: -250 },
    scans: { hub: SCAN, van: { ...SCAN, city: 'Liège', outcome: 'DAMAGED' } },
    labels: { priority: 'low', campaign: 'winter' },
    pickup: {
      weightKg: 31.5,
      pieces: 12,
      window: 'PM',
      remark: 'Gate 4; ring the bell marked “Goods in”, then wait',
      phone: '+442079460000',
      limit: 200,
    },
  },
];
