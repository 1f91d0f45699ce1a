import { type MessagePair, messagePairs, pathIn } from './message-pairs';
import type { EnumValue } from './parsing/declarations';
import { elementOf, type NamedType, type ProtoField, type ProtoSchema } from './proto-model';

export type Member = ProtoField | EnumValue;

/** A message or an enum whose numbers the schema answers for. */
export interface NumberedType {
  type: NamedType;
  /** A field's own path; for an enum's value, the path of a field of that enum. */
  pathOf: (member?: Member) => string;
}

/** What the root message uses and, when no `type` narrows the schema to it, the rest of the main file. */
export function numberedTypes({ root, types, source }: ProtoSchema): NumberedType[] {
  const found = new Map<NamedType, NumberedType['pathOf']>();

  function add(type: NamedType, pair?: MessagePair): void {
    if (found.has(type)) return;
    found.set(type, (member) =>
      type.kind === 'record' && member && 'key' in member ? pathIn(pair, type, member) : pair ? '' : type.localName,
    );
  }

  for (const pair of messagePairs(root, root)) {
    add(pair.reader, pair);
    for (const field of pair.reader.fields) {
      const element = elementOf(field.type);
      if (element.kind === 'enum' && !found.has(element)) found.set(element, () => pathIn(pair, pair.reader, field));
    }
  }
  if (!source.type) for (const type of types.values()) if (type.place.file === source.main) add(type);
  return [...found]
    .filter(([type]) => Object.hasOwn(source.files, type.place.file))
    .map(([type, pathOf]) => ({ type, pathOf }));
}
