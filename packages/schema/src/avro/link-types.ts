import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json, nearestNames } from '@readset/contract';
import type { Place } from '../model';
import { addField } from './add-field';
import { type AvroNamed, type AvroRecord, type AvroType, isPrimitiveName, PRIMITIVE_KINDS } from './avro-type';
import { declareNamed } from './declare-named';
import { invalidAt } from '../invalid-at';
import { logicalMeaning } from './logical-meaning';
import { meaningsOf, namespaceOf } from './names';
import { type AvroFile, type Declaration, declaredName } from './read-avro-file';
import { unionOf } from './union-of';

interface Scope {
  file: AvroFile;
  namespace: string;
  place: Place;
}

const ATTRIBUTES_NEEDED = new Map([
  ['array', '"items": …'],
  ['map', '"values": …'],
  ['record', '"name": …, "fields": […]'],
  ['enum', '"name": …, "symbols": […]'],
  ['fixed', '"name": …, "size": …'],
]);

/** The type that `node` of the main file describes, and every record that can be reached from it. */
export function linkTypes(node: Json, main: AvroFile, others: AvroFile[]): { root: AvroType; records: AvroRecord[] } {
  const declarations = new Map([...others.toReversed(), main].flatMap((file) => [...file.declarations]));
  const built = new Map<string, { type: AvroNamed; declaration: Declaration }>();

  function named(name: string, scope: Scope): AvroNamed {
    const declaration = meaningsOf(name, scope.namespace)
      .map((meaning) => scope.file.declarations.get(meaning) ?? declarations.get(meaning))
      .find(Boolean);
    if (!declaration) throw undefinedType(name, scope.place, declarations.keys());
    const entry = built.get(declaration.fullName) ?? { type: declareNamed(declaration), declaration };
    if (!isDeepStrictEqual(entry.declaration.node, declaration.node)) {
      const problem = `${declaration.fullName} is defined differently in ${entry.declaration.file.path}. Keep one definition.`;
      throw invalidAt(declaration.file.placeOf(declaration.node), problem);
    }
    built.set(declaration.fullName, entry);
    return entry.type;
  }

  function typeOf(json: Json, scope: Scope): AvroType {
    const { place } = scope;
    if (Array.isArray(json)) {
      const branches = json.map((branch) => typeOf(branch, scope));
      return unionOf(branches, place);
    }
    const attributes = isJsonObject(json) ? json : { type: json };
    const { type, items, values } = attributes;
    if (typeof type !== 'string') {
      const hint =
        json === null ? 'Write "null" in quotes.' : 'Write a name, a list, or an object whose "type" is a name.';
      throw invalidAt(place, `this is not an Avro type. ${hint}`);
    }
    const meaning = logicalMeaning(attributes);
    if (isPrimitiveName(type)) return { kind: PRIMITIVE_KINDS[type], avro: type, label: type, place, ...meaning };
    if (type === 'array' && items !== undefined) {
      const inner = typeOf(items, scope);
      return { kind: 'list', avro: type, label: `array<${inner.label}>`, place, items: inner, ...meaning };
    }
    if (type === 'map' && values !== undefined) {
      const inner = typeOf(values, scope);
      return { kind: 'map', avro: type, label: `map<${inner.label}>`, place, values: inner, ...meaning };
    }
    const declared = declaredName(attributes, scope.namespace);
    return declared === undefined ? named(type, scope) : named(declared, { ...scope, namespace: '' });
  }

  const root = typeOf(node, { file: main, namespace: '', place: main.placeOf(node) });
  const records: AvroRecord[] = [];
  // `built` grows as fields name further types, so a long chain of records needs no deep recursion.
  for (const { type, declaration } of built.values()) {
    if (type.avro !== 'record') continue;
    const { file, node: record } = declaration;
    if (!Array.isArray(record.fields)) throw invalidAt(file.placeOf(record), `${type.label} needs a list of "fields".`);
    // Generators copy a shared record into each file that uses it. Two files' own records may be two versions of one.
    const id = record === file.root ? `${file.path}#${type.fullName}` : type.fullName;
    for (const field of record.fields) {
      const place = file.placeOf(isJsonObject(field) ? field : record);
      addField(type, id, field, place, (json) => typeOf(json, { file, namespace: namespaceOf(type.fullName), place }));
    }
    records.push(type);
  }
  return { root, records };
}

function undefinedType(name: string, place: Place, known: Iterable<string>): Error {
  const attributes = ATTRIBUTES_NEEDED.get(name);
  if (attributes) return invalidAt(place, `write this type as an object: { "type": "${name}", ${attributes} }.`);
  const nearest = nearestNames(name, [...known, ...Object.keys(PRIMITIVE_KINDS)]).join(', ');
  return invalidAt(
    place,
    `the type "${name}" is not defined (nearest: ${nearest}). If another file defines it, list that file in \`include\`.`,
  );
}
