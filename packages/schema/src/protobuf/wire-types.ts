import { elementOf, type ProtoField, type ValueType } from './proto-model';
import type { ScalarFacts, WireType } from './scalars';

export function familyOf(type: ValueType): ScalarFacts['family'] | 'message' {
  return type.kind === 'record' ? 'message' : type.kind === 'enum' ? 'varint' : type.facts.family;
}

export function isPackable(type: ValueType): boolean {
  return familyOf(type) !== 'message' && familyOf(type) !== 'text';
}

/** The wire type in the tags that a writer gives this field. */
export function wireTypeOf(field: ProtoField): WireType {
  return field.type.kind === 'list' && field.type.packed ? 'len' : unpackedWireTypeOf(field);
}

/** Whether a reader decodes a record with this wire type. It skips any other as an unknown field. */
export function acceptsWireType(field: ProtoField, wire: WireType): boolean {
  if (wire === 'len' && field.type.kind === 'list' && isPackable(field.type.items)) return true;
  return wire === unpackedWireTypeOf(field);
}

function unpackedWireTypeOf(field: ProtoField): WireType {
  const element = elementOf(field.type);
  if (element.kind === 'record') return field.delimited ? 'group' : 'len';
  return element.kind === 'enum' ? 'varint' : element.facts.wire;
}
