import { ReadsetError } from '@readset/contract';
import {
  type EnumDeclaration,
  type FieldDeclaration,
  type FileDeclaration,
  LAST_FIELD_NUMBER,
  type MessageDeclaration,
  type Reservations,
  type Scope,
} from './declarations';
import { invalidAt } from '../../invalid-at';
import { type NumberRange, NumberRanges } from '../number-ranges';
import { parseBracketedOptions, parseOptionStatement, skipBlock } from './parse-options';
import { Tokens } from './tokens';

const LAST_ENUM_NUMBER = 2 ** 31 - 1;

/** The grammar of proto2, proto3 and editions. protobufjs's parser keeps no line numbers, and findings need them. */
export function parseFile(path: string, text: string): FileDeclaration {
  const tokens = new Tokens(path, text);
  if (tokens.current === '') throw new ReadsetError('bad-input', `${path}: it is empty, or holds only comments.`);
  const file: FileDeclaration = {
    path,
    syntax: 'proto2',
    package: '',
    packagePlace: tokens.place,
    imports: [],
    missingImports: [],
    messages: [],
    enums: [],
    options: new Map(),
  };
  while (tokens.current !== '') parseFileStatement(tokens, file);
  return file;
}

function parseFileStatement(tokens: Tokens, file: FileDeclaration): void {
  const { place } = tokens;
  if (tokens.current === 'syntax' || tokens.current === 'edition') Object.assign(file, parseSyntax(tokens));
  else if (tokens.accept('package')) {
    file.package = tokens.dottedName();
    file.packagePlace = place;
  } else if (tokens.accept('import')) {
    const isForOptions = tokens.accept('option');
    const isPublic = tokens.accept('public');
    if (!isPublic) tokens.accept('weak');
    const name = tokens.string();
    if (!isForOptions) file.imports.push({ name, place, isPublic });
  } else if (tokens.accept('service')) {
    tokens.name();
    return skipBlock(tokens);
  } else if (tokens.current !== ';') {
    if (parseDefinition(tokens, file)) return;
    throw tokens.unexpected('a message, enum, service, import or option');
  }
  tokens.expect(';');
}

function parseSyntax(tokens: Tokens): Pick<FileDeclaration, 'syntax' | 'edition'> {
  const { place } = tokens;
  const keyword = tokens.next();
  tokens.expect('=');
  const value = tokens.string();
  if (keyword === 'edition' && /^20\d\d$/.test(value)) return { syntax: 'editions', edition: value };
  if (keyword === 'syntax' && (value === 'proto2' || value === 'proto3')) return { syntax: value };
  throw invalidAt(place, `there is no ${keyword} "${value}". Use syntax "proto2" or "proto3", or edition "2023".`);
}

/** What a file and a message may both hold. */
function parseDefinition(tokens: Tokens, scope: Scope): boolean {
  if (tokens.atVisibility) tokens.next();
  if (tokens.accept('message')) scope.messages.push(parseMessageBody(tokens, newMessage(tokens)));
  else if (tokens.accept('enum')) scope.enums.push(parseEnum(tokens));
  else if (tokens.accept('option')) parseOptionStatement(tokens, scope.options);
  else if (tokens.accept('extend')) {
    // To every reader that lacks the extension, it is an unknown field.
    tokens.dottedName();
    tokens.block(() => parseField(tokens, scope));
  } else return false;
  return true;
}

function newMessage(tokens: Tokens): MessageDeclaration {
  return {
    place: tokens.place,
    name: tokens.name(),
    fields: [],
    messages: [],
    enums: [],
    options: new Map(),
    reservedNumbers: new NumberRanges(),
    reservedNames: [],
    extensionNumbers: new NumberRanges(),
  };
}

function parseMessageBody(tokens: Tokens, message: MessageDeclaration): MessageDeclaration {
  tokens.block(() => {
    if (tokens.accept('reserved')) parseReserved(tokens, message, LAST_FIELD_NUMBER);
    else if (tokens.accept('oneof')) parseOneof(tokens, message);
    else if (tokens.accept('extensions')) {
      do message.extensionNumbers.add(parseRange(tokens, LAST_FIELD_NUMBER));
      while (tokens.accept(','));
      parseBracketedOptions(tokens);
      tokens.expect(';');
    } else if (!parseDefinition(tokens, message)) message.fields.push(parseField(tokens, message));
  });
  return message;
}

function parseOneof(tokens: Tokens, message: MessageDeclaration): void {
  const name = tokens.name();
  tokens.block(() => {
    if (tokens.accept('option')) parseOptionStatement(tokens, new Map());
    else message.fields.push(parseField(tokens, message, name));
  });
}

function parseField(tokens: Tokens, scope: Scope, oneof?: string): FieldDeclaration {
  const { place, commentAbove, current } = tokens;
  const label = current === 'optional' || current === 'required' || current === 'repeated' ? current : undefined;
  if (label) tokens.next();
  let typeName = tokens.dottedName();
  let mapKey: string | undefined;
  if (typeName === 'map' && tokens.accept('<')) {
    mapKey = tokens.name();
    tokens.expect(',');
    typeName = tokens.dottedName();
    tokens.expect('>');
  }
  const group = typeName === 'group' ? newMessage(tokens) : undefined;
  const name = group ? group.name.replace(/^./, (first) => first.toLowerCase()) : tokens.name();
  tokens.expect('=');
  const number = tokens.integer();
  const options = parseBracketedOptions(tokens);
  if (group) scope.messages.push(parseMessageBody(tokens, group));
  else tokens.expect(';');
  const doc = (commentAbove || tokens.commentBeside).trim() || undefined;
  return {
    name,
    place,
    number,
    label,
    typeName: group?.name ?? typeName,
    mapKey,
    isGroup: !!group,
    oneof,
    options,
    doc,
  };
}

function parseEnum(tokens: Tokens): EnumDeclaration {
  const declaration: EnumDeclaration = {
    place: tokens.place,
    name: tokens.name(),
    values: [],
    options: new Map(),
    reservedNumbers: new NumberRanges(),
    reservedNames: [],
  };
  tokens.block(() => {
    if (tokens.accept('option')) return parseOptionStatement(tokens, declaration.options);
    if (tokens.accept('reserved')) return parseReserved(tokens, declaration, LAST_ENUM_NUMBER);
    const { place } = tokens;
    const name = tokens.name();
    tokens.expect('=');
    declaration.values.push({ name, number: tokens.integer(), place });
    parseBracketedOptions(tokens);
    tokens.expect(';');
  });
  return declaration;
}

function parseReserved(tokens: Tokens, into: Reservations, max: number): void {
  do {
    if (tokens.atString) into.reservedNames.push(tokens.string());
    else if (tokens.atName) into.reservedNames.push(tokens.name());
    else into.reservedNumbers.add(parseRange(tokens, max));
  } while (tokens.accept(','));
  tokens.expect(';');
}

function parseRange(tokens: Tokens, max: number): NumberRange {
  const first = tokens.integer();
  if (!tokens.accept('to')) return [first, first];
  return [first, tokens.accept('max') ? max : tokens.integer()];
}
