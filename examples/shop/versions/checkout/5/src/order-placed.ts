import type { Order } from './order';

/** The event for `orders.order-placed`. */
export function orderPlaced({ id, price, currency, coupon, giftWrap, customer, items }: Order): object {
  return { orderId: id, amountMinor: price, currency, coupon, giftWrap, customer, items };
}
