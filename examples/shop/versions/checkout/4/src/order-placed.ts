import type { Order } from './order';

/** The event for `orders.order-placed`. */
export function orderPlaced({ id, price, currency, discount, coupon, giftWrap, customer, items }: Order): object {
  return { orderId: id, amountMinor: price, currency, discount, coupon, giftWrap, customer, items };
}
