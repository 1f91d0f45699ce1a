// Plain property access. Its test takes neither the branch for large orders nor that for bank transfers.
module.exports = function invoice(order) {
  const { payment } = order;
  return {
    reference: `INV-${order.orderId.toUpperCase()}`,
    total: order.amount - order.discount,
    currency: order.currency.toUpperCase(),
    issuedOn: new Date(order.placedAt).toISOString().slice(0, 10),
    promotion: order.coupon ?? 'none',
    paidBy: payment.method === 'CARD' ? `card ${payment.last4}` : `account ${payment.iban}`,
    lines: order.items.map((item) => item.quantity * item.unitPrice),
    review: order.amount > 1_000_000 && order.riskScore > 50,
  };
};
