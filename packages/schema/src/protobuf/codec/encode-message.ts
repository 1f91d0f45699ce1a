import { witnessFor } from '../../witness';
import { completeExample, givenFields } from './complete-example';
import type { ProtoMessage, ProtoType } from '../proto-model';
import { propertyOf, reflectedType } from './reflected-type';
import { wireValue } from '../wire-value';

/** Writes only the fields that the value sets, and those that are required. */
export function encodeMessage(message: ProtoMessage, value: unknown): Buffer {
  completeExample(message, value);
  return Buffer.from(
    reflectedType(message)
      .encode(encodable(message, value) as object)
      .finish(),
  );
}

function encodable(type: ProtoType, value: unknown): unknown {
  switch (type.kind) {
    case 'record': {
      const given = givenFields(type, value, '');
      return Object.fromEntries(
        type.fields.flatMap((field) => {
          const inner = given.get(field) ?? (field.demanded ? witnessFor(field.type) : undefined);
          return inner === undefined ? [] : [[propertyOf(field), encodable(field.type, inner)]];
        }),
      );
    }
    case 'list':
      return (value as unknown[]).map((item) => encodable(type.items, item));
    case 'map':
      return Object.fromEntries(
        Object.entries(value as object).map(([key, inner]) => [key, encodable(type.values, inner)]),
      );
    default:
      return wireValue(type, value);
  }
}
