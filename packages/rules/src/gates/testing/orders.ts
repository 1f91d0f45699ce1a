import { record, writing } from './world';

export const PLAIN = writing(record({ id: 'string' }));
export const WITH_COUPON = writing(record({ id: 'string', coupon: 'string' }));
export const NULLABLE_COUPON = writing(record({ id: 'string', coupon: ['null', 'string'] }));
export const OPTIONAL_COUPON = { path: 'coupon', optional: true } as const;
export const MAYBE_COUPON = { path: 'coupon', maybe: { reason: 'untested-code' } } as const;
