export interface Order {
  id: string;
  status: 'placed' | 'shipped';
  /** In the currency's smallest unit, as is the discount. */
  price: number;
  discount: number;
  currency: string;
  coupon: string | null;
  giftWrap: boolean;
  customer: { name: string; email: string };
  items: { sku: string; quantity: number }[];
}
