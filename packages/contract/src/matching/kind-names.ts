/** Each kind of value, as a sentence names it. */
export const KIND_NAMES = {
  null: 'null',
  boolean: 'a boolean',
  integer: 'an integer',
  number: 'a number',
  string: 'a string',
  bytes: 'bytes',
  array: 'a list',
  object: 'an object',
} as const;
