export interface Payment {
  id: string;
  cents: number;
  currency: string;
  merchantId: string;
  refundReason?: string;
}
