const { randomUUID } = require('node:crypto');
const call = require('./call.cjs');

/** Fetches a shipment, handles it, and books its pickup. */
module.exports = async function processShipment(url, { shipmentId, parcels, pickup }, handle) {
  const { weightKg, pieces, window, remark, phone, limit } = pickup;
  const found = await call(`${url}/shipments/${shipmentId}?limit=${limit}&view=full`, {
    headers: { accept: 'application/json', 'x-request-id': randomUUID() },
  });
  const result = handle(await found.json());
  const barcodes = parcels.map(({ barcode }) => barcode);
  const booked = await call(`${url}/pickups`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'if-match': found.headers.get('etag').trim() },
    body: JSON.stringify({ carrier: 'POST', barcodes, weightKg, pieces, window, remark, contact: { phone } }),
  });
  return { ...result, pickup: (await booked.json()).pickupId.toUpperCase() };
};
