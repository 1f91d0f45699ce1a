import type {
  EnumDeclaration,
  FieldDeclaration,
  FileDeclaration,
  MessageDeclaration,
} from '../protobuf/parsing/declarations';
import { resolveType } from '../protobuf/parsing/resolve-type';
import type { NumberRanges } from '../protobuf/number-ranges';
import type { NamedType } from '../protobuf/proto-model';
import { SCALARS } from '../protobuf/scalars';
import { describeDefault } from './describe-default';
import {
  type DescriptorRange,
  type EnumDescriptor,
  type FieldDescriptor,
  type FileDescriptor,
  entryNameOf,
  jsonNameOf,
  type MessageDescriptor,
} from './descriptor';
import { describeOptions } from './descriptor-options';

/** The file as protoc would describe it, less its services, extensions and custom options. */
export function describeFile(file: FileDeclaration, types: Map<string, NamedType>): FileDescriptor {
  function describeField(field: FieldDeclaration, scope: string): FieldDescriptor {
    const { name, number, label = 'optional', typeName, options } = field;
    const named = SCALARS.has(typeName) ? undefined : resolveType(field, scope, file, types);
    const kind = !named ? typeName : named.kind === 'enum' ? 'enum' : field.isGroup ? 'group' : 'message';
    const written = options?.get('default');
    return {
      name,
      number,
      label: `LABEL_${label.toUpperCase()}`,
      type: `TYPE_${kind.toUpperCase()}`,
      typeName: named && `.${named.label}`,
      defaultValue: written && describeDefault(typeName, written),
      jsonName: options?.get('json_name') ?? jsonNameOf(name),
      proto3Optional: (file.syntax === 'proto3' && field.label === 'optional') || undefined,
      options: describeOptions(options),
    };
  }

  function describeEntry({ name, place, mapKey = '', typeName }: FieldDeclaration, scope: string): MessageDescriptor {
    const part = (number: number, partName: string, type: string): FieldDescriptor =>
      describeField({ name: partName, number, typeName: type, place, isGroup: false }, scope);
    const field = [part(1, 'key', mapKey), part(2, 'value', typeName)];
    return { name: entryNameOf(name), field, options: { mapEntry: true } };
  }

  function describeMessage(message: MessageDeclaration, outer: string): MessageDescriptor {
    const scope = outer ? `${outer}.${message.name}` : message.name;
    // A proto3 `optional` is a oneof of its own, and those come after the real ones.
    const ownOneof = ({ label, name }: FieldDeclaration): string | undefined =>
      file.syntax === 'proto3' && label === 'optional' ? `_${name}` : undefined;
    const names = new Set([...message.fields.map(({ oneof }) => oneof), ...message.fields.map(ownOneof)]);
    names.delete(undefined);
    const oneofs = new Map([...names].map((name, index) => [name, index]));
    const field = message.fields.map((each) => ({
      ...describeField(each, scope),
      oneofIndex: oneofs.get(each.oneof ?? ownOneof(each)),
      ...(each.mapKey && {
        label: 'LABEL_REPEATED',
        type: 'TYPE_MESSAGE',
        typeName: `.${scope}.${entryNameOf(each.name)}`,
      }),
    }));
    const nestedType = [...message.messages, ...message.fields.filter(({ mapKey }) => mapKey)]
      .sort((a, b) => a.place.line - b.place.line)
      .map((each) => ('fields' in each ? describeMessage(each, scope) : describeEntry(each, scope)));
    return {
      name: message.name,
      field,
      nestedType,
      enumType: message.enums.map(describeEnum),
      oneofDecl: [...names].map((name) => ({ name })),
      options: describeOptions(message.options),
      extensionRange: describeRanges(message.extensionNumbers, 1),
      reservedRange: describeRanges(message.reservedNumbers, 1),
      reservedName: message.reservedNames.toSorted(),
    };
  }

  return {
    name: 'default',
    package: file.package || undefined,
    syntax: file.syntax === 'proto2' ? undefined : file.syntax,
    edition: file.edition && `EDITION_${file.edition}`,
    dependency: file.imports.map(({ name }) => name),
    publicDependency: file.imports.flatMap(({ isPublic }, index) => (isPublic ? [index] : [])),
    messageType: file.messages.map((message) => describeMessage(message, file.package)),
    enumType: file.enums.map(describeEnum),
    options: describeOptions(file.options),
  };
}

function describeEnum({ name, values, options, reservedNumbers, reservedNames }: EnumDeclaration): EnumDescriptor {
  return {
    name,
    value: values,
    options: describeOptions(options),
    reservedRange: describeRanges(reservedNumbers, 0),
    reservedName: reservedNames.toSorted(),
  };
}

function describeRanges(ranges: NumberRanges, beyond: number): DescriptorRange[] {
  return ranges.list().map(([start, last]) => ({ start, end: last + beyond }));
}
