export interface OrderPlaced {
  orderId: string;
  amount: number;
  discount: number;
}

export interface Invoice {
  order: string;
  total: number;
}

export function invoice(event: OrderPlaced): Invoice {
  const total = event.amount - event.discount;
  return { order: event.orderId, total };
}
