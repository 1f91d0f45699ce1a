import type { Json } from '@readset/contract';
import { tellingValue } from '../telling-value';
import { witnessFor } from '../witness';
import type { ProtoField, ProtoMessage } from './proto-model';

/** A smallest message in which the field has this value. */
export function messageWith(
  message: ProtoMessage,
  field: ProtoField,
  value: Json = tellingValue(field.type),
): Json | undefined {
  return witnessFor(message, [{ field }], value);
}

/** A smallest message in which both fields are set. */
export function messageWithBoth(
  message: ProtoMessage,
  first: ProtoField,
  second: ProtoField,
  secondValue: Json = tellingValue(second.type),
): Json {
  return { ...(messageWith(message, first) as object), [second.name]: secondValue };
}
