import { isJsonObject, type Json, type JsonObject } from '@readset/contract';
import type { Place } from '../model';
import { type AvroField, type AvroRecord, type AvroType, isPrimitiveName } from './avro-type';
import { aliasesIn } from './declare-named';
import { invalidAt } from '../invalid-at';
import { isValidName } from './names';

/** "Deprecated: use x" and "This field is deprecated", but not "Replaces the deprecated x". */
const SAYS_DEPRECATED =
  /@deprecated\b|(?:^|[.;([*\n-])[ \t]*deprecated\b|\b(?:this|field|it) is (?:now )?deprecated\b/i;

export function addField(
  record: AvroRecord,
  recordId: string,
  node: Json,
  place: Place,
  typeOf: (node: Json) => AvroType,
): void {
  if (!isJsonObject(node) || !isValidName(node.name)) {
    throw invalidAt(place, `each field of ${record.label} needs a "name" made of letters, digits and _.`);
  }
  const { name, type, doc } = node;
  if (type === undefined) throw invalidAt(place, `the field ${name} needs a "type".`);
  if (record.fieldsByName.has(name)) throw invalidAt(place, `${record.label} has two fields named ${name}.`);
  const field: AvroField = {
    id: `${recordId}.${name}`,
    name,
    key: name,
    // A logical type put on the field itself is a common slip. Decoders ignore it, but it still says what is meant.
    type: typeOf(typeof type === 'string' && isPrimitiveName(type) ? node : type),
    presence: 'always',
    aliases: aliasesIn(node.aliases, place),
    position: record.fields.length,
    place,
  };
  if (node.default === undefined) field.demanded = true;
  else field.default = node.default;
  if (typeof doc === 'string') field.doc = doc;
  if (isDeprecated(node)) field.deprecated = true;
  record.fields.push(field);
  record.fieldsByName.set(name, field);
}

function isDeprecated(node: JsonObject): boolean {
  const mark = node.deprecated ?? node['@deprecated'];
  if (mark !== undefined) return mark !== false && mark !== 'false';
  return typeof node.doc === 'string' && SAYS_DEPRECATED.test(node.doc);
}
