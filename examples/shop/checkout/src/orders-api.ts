import express, { type Express } from 'express';
import type { Order } from './order';

export function ordersApi(orders: Map<string, Order>): Express {
  return express().get('/orders/:id', (request, response) => {
    const order = orders.get(request.params.id);
    if (!order) {
      response.sendStatus(404);
      return;
    }
    response.json({
      id: order.id,
      status: order.status,
      total: order.price - order.discount,
      giftWrap: order.giftWrap,
    });
  });
}
