export function accountOf(event: { merchantId: string }): string {
  return `payable:${event.merchantId}`;
}
