export interface OrderPlaced {
  coupon: string | null;
}

export function campaignOf({ coupon }: OrderPlaced): string {
  return coupon === null ? 'organic' : coupon.toLowerCase();
}
