import { addField } from './add-field';
import type { EnumDeclaration, FieldDeclaration, FileDeclaration, MessageDeclaration, Scope } from './declarations';
import { emptyMessage } from '../empty-message';
import { FEATURES, type Features, featuresWithin } from './features';
import { invalidAt } from '../../invalid-at';
import type { NamedType, ProtoEnum, ProtoMessage } from '../proto-model';
import { resolveType } from './resolve-type';
import { SCALARS } from '../scalars';
import { validateEnum, validateMessage } from './validate-declarations';

const MEANINGS = new Map([
  ['google.protobuf.Timestamp', 'timestamp'],
  ['google.protobuf.Duration', 'duration'],
]);

interface Linked {
  types: Map<string, NamedType>;
  /** The top-level messages of the first file. */
  messages: ProtoMessage[];
}

/** Turns declarations into one graph of types. Every type is named before any field is, so cycles need no recursion. */
export function linkFiles(files: FileDeclaration[]): Linked {
  const types = new Map<string, NamedType>();
  const unfilled: { message: ProtoMessage; fields: FieldDeclaration[]; file: FileDeclaration; features: Features }[] =
    [];

  function define(type: NamedType): void {
    const first = types.get(type.label)?.place;
    if (first) throw invalidAt(type.place, `${type.label} is already defined at ${first.file}:${first.line}.`);
    types.set(type.label, type);
  }

  function defineAll(scope: Scope, file: FileDeclaration, outerName: string, features: Features): ProtoMessage[] {
    const prefix = file.package && `${file.package}.`;
    for (const declaration of scope.enums) define(enumOf(declaration, prefix, outerName + declaration.name, features));
    return scope.messages.map((declaration) => {
      validateMessage(declaration, file.syntax);
      const message = messageOf(declaration, prefix, outerName + declaration.name);
      const inner = featuresWithin(features, declaration.options);
      define(message);
      // A map's entry is filled before the field that repeats it.
      message.nested = defineAll(declaration, file, `${message.localName}.`, inner);
      unfilled[message.isMapEntry ? 'unshift' : 'push']({ message, fields: declaration.fields, file, features: inner });
      return message;
    });
  }

  const [messages = []] = files.map((file) =>
    defineAll(file, file, '', featuresWithin(FEATURES[file.syntax], file.options)),
  );
  for (const { message, fields, file, features } of unfilled) {
    const context = {
      features,
      resolve: (field: FieldDeclaration): NamedType => resolveType(field, message.label, file, types),
    };
    for (const field of fields) addField(message, field, context);
  }
  return { types, messages };
}

function messageOf(declaration: MessageDeclaration, prefix: string, localName: string): ProtoMessage {
  const message = emptyMessage(prefix + localName, localName, declaration.place);
  const [key, value, extra] = declaration.fields;
  const isPair = key?.number === 1 && SCALARS.has(key.typeName) && value?.number === 2 && !extra;
  const isSingular = (field: FieldDeclaration): boolean => !field.mapKey && field.label !== 'repeated';
  message.isMapEntry =
    declaration.options.get('map_entry') === 'true' && isPair && declaration.fields.every(isSingular);
  message.meaning = MEANINGS.get(message.label);
  message.reservedNumbers = declaration.reservedNumbers;
  message.reservedNames = declaration.reservedNames;
  message.extensionNumbers = declaration.extensionNumbers;
  return message;
}

function enumOf(declaration: EnumDeclaration, prefix: string, localName: string, features: Features): ProtoEnum {
  const { place, values, reservedNumbers, reservedNames } = declaration;
  const closed = featuresWithin(features, declaration.options).enum_type === 'CLOSED';
  validateEnum(declaration, closed);
  return {
    kind: 'enum',
    label: prefix + localName,
    localName,
    place,
    symbols: values.map(({ name }) => name),
    values,
    byName: new Map(values.map((value) => [value.name, value])),
    byNumber: new Map(values.toReversed().map((value) => [value.number, value])),
    closed,
    reservedNumbers,
    reservedNames,
  };
}
