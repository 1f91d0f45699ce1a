import type { Field } from '../../model';
import type { FieldDeclaration } from './declarations';
import { declaredDefault, zeroOf } from '../default-value';
import { emptyMessage } from '../empty-message';
import { type Features, featuresWithin } from './features';
import {
  isRepeated,
  type NamedType,
  type ProtoMap,
  type ProtoMessage,
  type ProtoScalar,
  type ProtoType,
  type ValueType,
} from '../proto-model';
import { SCALARS } from '../scalars';
import { isPackable } from '../wire-types';

export interface FieldContext {
  features: Features;
  resolve: (field: FieldDeclaration) => NamedType;
}

/** Gives a declared field its type, presence and default, and adds it to its message. */
export function addField(message: ProtoMessage, declaration: FieldDeclaration, context: FieldContext): void {
  const { name, number, place, label, oneof, options, doc } = declaration;
  const features = featuresWithin(context.features, options);
  const type = typeOf(declaration, message, { features, resolve: context.resolve });
  const isMessage = (type.kind === 'list' ? type.items : type).kind === 'record';
  const isPlain = !isRepeated(type) && !oneof;
  const demanded = label === 'required' || (isPlain && features.field_presence === 'LEGACY_REQUIRED');
  const implicit = isPlain && !isMessage && !label && features.field_presence === 'IMPLICIT';

  let presence: Field['presence'] = 'unstated';
  if (demanded || implicit || isRepeated(type)) presence = 'always';
  else if (oneof || (label === 'optional' && features.field_presence === 'IMPLICIT')) presence = 'optional';

  const written = options?.get('default');
  const zero = demanded || presence === 'optional' ? undefined : zeroOf(type);
  const field = {
    id: `${place.file}#${message.label}.${name}`,
    name,
    key: camelCase(name),
    type,
    presence,
    demanded,
    default: written === undefined || demanded ? zero : declaredDefault(type, written, place),
    number,
    place,
    doc,
    deprecated: options?.get('deprecated') === 'true',
    label,
    oneof,
    oneofKey: oneof && camelCase(oneof),
    implicit,
    delimited: isMessage && (declaration.isGroup || features.message_encoding === 'DELIMITED'),
  };
  message.fields.push(field);
  message.byNumber.set(number, field);
}

/** As protobufjs spells it, which leaves `line_1` alone. */
function camelCase(name: string): string {
  return name.replace(/(?!^)_([a-z])/g, (_all, letter: string) => letter.toUpperCase());
}

function typeOf(declaration: FieldDeclaration, message: ProtoMessage, context: FieldContext): ProtoType {
  const { label, mapKey, place } = declaration;
  if (mapKey) return mapOf(entryOf(declaration, mapKey, message, context), declaration);
  const items = valueTypeOf(declaration, context);
  if (label !== 'repeated') return items;
  // Registries print a map as the repeated entry message that it stands for.
  if (items.kind === 'record' && items.isMapEntry) return mapOf(items, declaration);
  const packed = isPackable(items) && context.features.repeated_field_encoding === 'PACKED';
  return { kind: 'list', label: `repeated ${items.label}`, place, items, packed };
}

function valueTypeOf(declaration: FieldDeclaration, context: FieldContext): ValueType {
  const { typeName, place } = declaration;
  const facts = SCALARS.get(typeName);
  if (!facts) return context.resolve(declaration);
  const verified = facts.kind === 'string' && context.features.utf8_validation === 'VERIFY';
  return { kind: facts.kind, label: typeName, place, facts, verified };
}

function entryOf(map: FieldDeclaration, keyType: string, message: ProtoMessage, context: FieldContext): ProtoMessage {
  const { name, place, typeName } = map;
  const entry = emptyMessage(`${message.label}.${name}`, `${message.localName}.${name}`, place);
  const features = { ...context.features, field_presence: 'EXPLICIT', message_encoding: 'LENGTH_PREFIXED' };
  entry.isMapEntry = true;
  addField(entry, { name: 'key', number: 1, typeName: keyType, place, isGroup: false }, { ...context, features });
  addField(entry, { name: 'value', number: 2, typeName, place, isGroup: false }, { ...context, features });
  return entry;
}

function mapOf(entry: ProtoMessage, { place }: FieldDeclaration): ProtoMap {
  const [keys, values] = entry.fields.map((field) => field.type) as [ProtoScalar, ValueType];
  const sampleKey = keys.kind === 'string' ? 'key' : keys.kind === 'boolean' ? 'true' : '1';
  const allowsKey = (key: string): boolean => keys.kind === 'string' || /^(-?\d+|true|false)$/.test(key);
  const label = `map<${keys.label}, ${values.label}>`;
  return { kind: 'map', label, place, keys, values, entry, sampleKey, allowsKey };
}
