import type { Json } from '@readset/contract';
import { witnessFor } from '../witness';
import type { ProtoField, ProtoMessage, ProtoType } from './proto-model';

const TELLING = { null: null, boolean: true, integer: 1, number: 1, string: 'a', bytes: 'YQ==' } as const;

/** A small value that is not the type's zero, since a zero may never reach the wire. */
export function tellingValue(type: ProtoType): Json {
  switch (type.kind) {
    case 'record':
      return witnessFor(type) ?? {};
    case 'list':
      return [tellingValue(type.items)];
    case 'map':
      return { [String(TELLING[type.keys.kind])]: tellingValue(type.values) };
    case 'enum':
      return type.values.find(({ number }) => number !== type.values[0]?.number)?.name ?? type.symbols[0] ?? 0;
    default:
      return TELLING[type.kind];
  }
}

/** A smallest message in which the field has this value. */
export function messageWith(
  message: ProtoMessage,
  field: ProtoField,
  value: Json = tellingValue(field.type),
): Json | undefined {
  return witnessFor(message, [{ field }], value);
}

/** A smallest message in which both fields are set. */
export function messageWithBoth(message: ProtoMessage, first: ProtoField, second: ProtoField): Json {
  return { ...(messageWith(message, first) as object), [second.name]: tellingValue(second.type) };
}
