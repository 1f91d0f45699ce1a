interface Order {
  status: string;
  total: number;
}

export class OrdersClient {
  constructor(private readonly baseUrl: string) {}

  async summaryOf(id: string): Promise<string> {
    const response = await fetch(`${this.baseUrl}/orders/${encodeURIComponent(id)}`);
    if (response.status === 404) return 'No such order';
    if (!response.ok) throw new Error(`Checkout answered with ${response.status}`);
    const order = (await response.json()) as Order;
    return `${order.total.toLocaleString('en')} (${order.status})`;
  }
}
