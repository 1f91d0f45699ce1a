export interface OrderPlaced {
  orderId: string;
  amountMinor: number;
  customer: { name: string; email: string };
}

export interface Letter {
  to: string;
  text: string;
}

export function confirmation(event: OrderPlaced): Letter {
  const { name, email } = event.customer;
  const price = event.amountMinor.toLocaleString('en');
  return { to: email, text: `Thank you, ${name}. Order ${event.orderId} comes to ${price}.` };
}
