// Serves the API for `readset verify --base-url URL --state-url URL/_state`, and prints the URL.
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { Order } from './order';
import { ordersApi } from './orders-api';
import { sampleOrder } from './sample-order';

const orders = new Map<string, Order>();

const app = ordersApi(orders).post('/_state', express.json(), (request, response) => {
  orders.clear();
  if (request.body.state === 'order o-101 exists') orders.set('o-101', sampleOrder);
  response.json({});
});

const server = app.listen(0, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
