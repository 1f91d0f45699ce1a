import type { Enum, IField, IMapField, IType, Root, Type } from 'protobufjs/light';
import { elementOf, type NamedType, type ProtoField, type ProtoMessage, type ValueType } from '../proto-model';

const reflected = new WeakMap<ProtoMessage, Type>();

/** Any name is safe as a property in this form, `__proto__` and `toJSON` included. */
export function propertyOf({ name, number }: ProtoField): string {
  return `${name} = ${number}`;
}

/** The message as protobufjs's codec needs it, with every feature spelt out so that no syntax has a say. */
export function reflectedType(message: ProtoMessage): Type {
  const known = reflected.get(message);
  if (known) return known;
  const protobuf = require('protobufjs/light') as typeof import('protobufjs/light');
  const names = new Map<NamedType, string>([[message, 'T0']]);

  function nameOf(type: ValueType): string {
    if (type.kind !== 'record' && type.kind !== 'enum') return type.label;
    if (!names.has(type)) names.set(type, `T${names.size}`);
    return `.${names.get(type)}`;
  }

  const root: Root = new protobuf.Root();
  // Describing a message names the types that it uses, which this loop then reaches.
  for (const [type, name] of names) {
    const object: Type | Enum =
      type.kind === 'record'
        ? protobuf.Type.fromJSON(name, messageJson(type, nameOf))
        : protobuf.Enum.fromJSON(name, {
            edition: '2023',
            values: Object.fromEntries(
              [...new Set(type.values.map(({ number }) => number))].map((number) => [`V${number}`, number]),
            ),
            options: { features: { enum_type: type.closed ? 'CLOSED' : 'OPEN' } },
          });
    root.add(object);
  }
  root.resolveAll();
  for (const [type, name] of names) if (type.kind === 'record') reflected.set(type, root.get(name) as Type);
  return root.get('T0') as Type;
}

function messageJson({ fields }: ProtoMessage, nameOf: (type: ValueType) => string): IType {
  const oneofs: Record<string, { oneof: string[] }> = {};
  for (const field of fields) {
    if (field.oneof) (oneofs[`oneof ${field.oneof}`] ??= { oneof: [] }).oneof.push(propertyOf(field));
  }
  const described = fields.map((field) => [propertyOf(field), fieldJson(field, nameOf)] as const);
  return { edition: '2023', fields: Object.fromEntries(described), oneofs };
}

function fieldJson(
  { type, number, demanded, implicit, delimited }: ProtoField,
  nameOf: (type: ValueType) => string,
): IField & Partial<IMapField> {
  const value = type.kind === 'map' ? type.values : elementOf(type);
  const verified = (value.kind === 'string' && value.verified) || (type.kind === 'map' && type.keys.verified);
  const features = {
    field_presence: demanded ? 'LEGACY_REQUIRED' : implicit ? 'IMPLICIT' : 'EXPLICIT',
    repeated_field_encoding: type.kind === 'list' && type.packed ? 'PACKED' : 'EXPANDED',
    utf8_validation: verified ? 'VERIFY' : 'NONE',
    message_encoding: delimited ? 'DELIMITED' : 'LENGTH_PREFIXED',
  };
  return {
    id: number,
    type: nameOf(value),
    rule: type.kind === 'list' ? 'repeated' : undefined,
    keyType: type.kind === 'map' ? type.keys.label : undefined,
    options: { features },
  };
}
