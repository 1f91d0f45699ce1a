import { type Constraint, KINDS, type Kind } from './keywords';

const NUMBERS: Kind[] = ['integer', 'fraction'];

/** The kinds of value that can fail each constraint. */
export const KINDS_CONSTRAINED: Record<Constraint['is'], readonly Kind[]> = {
  type: KINDS,
  enum: KINDS,
  minimum: NUMBERS,
  maximum: NUMBERS,
  exclusiveMinimum: NUMBERS,
  exclusiveMaximum: NUMBERS,
  multipleOf: NUMBERS,
  minLength: ['string'],
  maxLength: ['string'],
  pattern: ['string'],
  minItems: ['array'],
  maxItems: ['array'],
  uniqueItems: ['array'],
  minProperties: ['object'],
  maxProperties: ['object'],
};
