export interface OrderPlaced {
  orderId: string;
  items: { sku: string; quantity: number }[];
}

export class Stock {
  readonly #reserved = new Map<string, number>();
  readonly #seenOrders = new Set<string>();

  /** Kafka may deliver an order twice. */
  reserve({ orderId, items }: OrderPlaced): void {
    if (this.#seenOrders.has(orderId)) return;
    this.#seenOrders.add(orderId);
    for (const { sku, quantity } of items) this.#reserved.set(sku, this.reserved(sku) + quantity);
  }

  reserved(sku: string): number {
    return this.#reserved.get(sku) ?? 0;
  }
}
