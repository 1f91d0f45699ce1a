export interface OrderPlaced {
  orderId: string;
  amountMinor: number;
  discount: number;
}

export interface Invoice {
  order: string;
  total: number;
}

export function invoice(event: OrderPlaced): Invoice {
  const total = event.amountMinor - event.discount;
  return { order: event.orderId, total };
}
