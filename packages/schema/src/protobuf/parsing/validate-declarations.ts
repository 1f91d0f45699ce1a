import {
  type EnumDeclaration,
  type EnumValue,
  type FieldDeclaration,
  type FileDeclaration,
  LAST_FIELD_NUMBER,
  type MessageDeclaration,
  type Reservations,
} from './declarations';
import { invalidAt } from '../../invalid-at';
import { SCALARS } from '../scalars';

const MAP_KEY_KINDS = new Set<string | undefined>(['integer', 'boolean', 'string']);

/** Refuses what protoc would, where it bears on the wire. */
export function validateMessage(message: MessageDeclaration, syntax: FileDeclaration['syntax']): void {
  validateMembers(message.fields, message, false);
  for (const field of message.fields) {
    const problem = numberProblem(field.number) ?? shapeProblem(field, syntax);
    if (problem) throw invalidAt(field.place, `${field.name} ${problem}`);
  }
}

export function validateEnum(declaration: EnumDeclaration, closed: boolean): void {
  const { name, place, values, options } = declaration;
  if (values.length === 0) throw invalidAt(place, `the enum ${name} has no values. Give it at least one.`);
  if (!closed && values[0]?.number !== 0) {
    throw invalidAt(place, `the first value of the open enum ${name} must be 0. Add one such as UNSPECIFIED = 0.`);
  }
  validateMembers(values, declaration, options.get('allow_alias') === 'true');
}

function validateMembers(members: EnumValue[], reserved: Reservations, allowsAliases: boolean): void {
  const names = new Set<string>();
  const holders = new Map<number, string>();
  const reservedNames = new Set(reserved.reservedNames);
  for (const { name, number, place } of members) {
    if (names.has(name)) throw invalidAt(place, `${name} is declared twice. Rename one.`);
    if (reservedNames.has(name)) throw invalidAt(place, `the name ${name} is reserved. Choose another.`);
    if (reserved.reservedNumbers.has(number)) {
      throw invalidAt(place, `${name} has the number ${number}, which is reserved. Choose an unused one.`);
    }
    if (holders.has(number) && !allowsAliases) {
      throw invalidAt(place, `${name} has the number ${number}, as ${holders.get(number)} does. Choose an unused one.`);
    }
    names.add(name);
    holders.set(number, name);
  }
}

function numberProblem(number: number): string | undefined {
  if (number >= 1 && number <= LAST_FIELD_NUMBER && (number < 19000 || number > 19999)) return undefined;
  return `has the number ${number}. Choose one from 1 to ${LAST_FIELD_NUMBER}, outside 19000 to 19999.`;
}

function shapeProblem(
  { label, mapKey, oneof }: FieldDeclaration,
  syntax: FileDeclaration['syntax'],
): string | undefined {
  if (mapKey && !MAP_KEY_KINDS.has(SCALARS.get(mapKey)?.kind)) {
    return `has keys of type ${mapKey}. A map's keys are integers, booleans or strings.`;
  }
  if (mapKey && oneof) return "is a map, which a oneof can't hold. Wrap it in a message.";
  if (mapKey || oneof) return label && `is a map or in a oneof, so it can't be ${label}. Remove the word.`;
  if (label === 'required' && syntax !== 'proto2') return 'is required, which only proto2 allows. Remove the word.';
  if (!label && syntax === 'proto2') {
    return 'must be optional, required or repeated in proto2. If the file is proto3, begin it with: syntax = "proto3";';
  }
  return undefined;
}
