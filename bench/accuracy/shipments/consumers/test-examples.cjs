/** The whole event, pasted in, with each kind of destination. */
exports.contents = (matchers, [event, toLocker], { family, type }) => {
  const { eachKeyLike, eachLike, like, nullable, oneOf, optional } = matchers;
  if (type !== 'Dispatched') return like(event);
  const [parcel] = event.parcels;
  const pasted = {
    ...event,
    insuredValue: (family === 'protobuf' ? optional : nullable)(event.insuredValue),
    parcels: eachLike({ ...parcel, contents: eachLike(parcel.contents[0]), tags: eachLike(parcel.tags[0]) }),
    surcharges: eachKeyLike('fuel', event.surcharges.fuel),
    scans: eachKeyLike('hub', event.scans.hub),
  };
  if (family !== 'protobuf') return like({ ...pasted, destination: oneOf(event.destination, toLocker.destination) });
  const { home: _home, ...rest } = pasted;
  return like(oneOf(pasted, { ...rest, locker: toLocker.locker }));
};

/** What the client asks and is told, with the matchers of Readset or of Pact. What varies has a matcher. */
exports.exchanges = ({ eachLike, integer, like, regex, uuid }, { shipmentId, parcels, pickup }, body) => ({
  'a request for a shipment': [
    {
      method: 'GET',
      path: regex('/shipments/s-[0-9-]+', `/shipments/${shipmentId}`),
      query: { limit: like(String(pickup.limit)), view: 'full' },
      headers: { accept: 'application/json', 'x-request-id': uuid('3f2b8c1e-7d4a-4e9b-a1c6-5b0d9e8f7a21') },
    },
    { status: 200, headers: { etag: like('"7"') }, body },
  ],
  'a pickup': [
    {
      method: 'POST',
      path: '/pickups',
      headers: { 'content-type': 'application/json', 'if-match': like('"7"') },
      body: {
        carrier: 'POST',
        barcodes: eachLike(parcels[0].barcode),
        weightKg: like(pickup.weightKg),
        pieces: integer(pickup.pieces),
        window: regex('AM|PM', pickup.window),
        remark: like(pickup.remark),
        contact: like({ phone: pickup.phone }),
      },
    },
    { status: 201, body: like({ pickupId: 'p-1' }) },
  ],
});
