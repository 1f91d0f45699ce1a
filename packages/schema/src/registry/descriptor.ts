import { ReadsetError } from '@readset/contract';
import { Root } from 'protobufjs/light';

/** The parts of descriptor.proto that bear on the wire, with enums by name. */
export interface FileDescriptor extends ScopeDescriptor {
  name?: string;
  package?: string;
  syntax?: string;
  edition?: string;
  dependency?: string[];
  publicDependency?: number[];
  messageType?: MessageDescriptor[];
}

interface ScopeDescriptor {
  enumType?: EnumDescriptor[];
  options?: DescriptorOptions;
}

export interface DescriptorOptions {
  [name: string]: unknown;
}

/** `end` is one past the range in a message, and the last of it in an enum. */
export interface DescriptorRange {
  start?: number;
  end?: number;
}

export interface ReservingDescriptor {
  name?: string;
  reservedRange?: DescriptorRange[];
  reservedName?: string[];
}

export interface MessageDescriptor extends ScopeDescriptor, ReservingDescriptor {
  field?: FieldDescriptor[];
  nestedType?: MessageDescriptor[];
  oneofDecl?: { name?: string }[];
  extensionRange?: DescriptorRange[];
}

export interface EnumDescriptor extends ReservingDescriptor {
  value?: { name?: string; number?: number }[];
  options?: DescriptorOptions;
}

export interface FieldDescriptor {
  name?: string;
  number?: number;
  label?: string;
  type?: string;
  typeName?: string;
  defaultValue?: string;
  jsonName?: string;
  oneofIndex?: number;
  proto3Optional?: boolean;
  options?: DescriptorOptions;
}

const FILE = Root.fromJSON(require('protobufjs/google/protobuf/descriptor.json')).lookupType('FileDescriptorProto');

/** In base64, which is how Confluent's Python, JavaScript and .NET clients send and fetch a Protobuf schema. */
export function encodeDescriptor(file: FileDescriptor): string {
  try {
    return Buffer.from(FILE.encode(FILE.fromObject(file)).finish()).toString('base64');
  } catch (cause) {
    throw new ReadsetError('over-limit', `No descriptor can hold it: ${(cause as Error).message}.`, { cause });
  }
}

export function decodeDescriptor(base64: string): FileDescriptor {
  try {
    return FILE.toObject(FILE.decode(Buffer.from(base64, 'base64')), { enums: String });
  } catch (cause) {
    throw new ReadsetError('bad-input', 'It is neither a .proto file nor a FileDescriptorProto in base64.', { cause });
  }
}

/** protoc's spelling of a field's name in JSON, which is also protobufjs's of an option's. */
export function jsonNameOf(name: string): string {
  return name.replace(/_+(.?)/g, (_match, letter: string) => letter.toUpperCase());
}

/** The message that holds one key and value of a map field. */
export function entryNameOf(field: string): string {
  return `${jsonNameOf(`_${field}`)}Entry`;
}
