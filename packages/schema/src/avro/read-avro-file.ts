import { isJsonObject, type Json, type JsonObject } from '@readset/contract';
import { readDocument } from '../documents/read-document';
import type { Place } from '../model';
import { isPrimitiveName } from './avro-type';
import { invalidAt } from '../invalid-at';
import { fullNameOf, namespaceOf } from './names';

/** One file, with the names that it defines and uses. Nothing in it has been checked or linked. */
export interface AvroFile {
  path: string;
  root: Json;
  declarations: Map<string, Declaration>;
  references: Reference[];
  /** The line of its `name`, or else of its first member. */
  placeOf(node: Json): Place;
}

export interface Declaration {
  fullName: string;
  node: JsonObject;
  file: AvroFile;
  /** It stands at the top of its file, not inside another type. */
  isTopLevel: boolean;
}

export interface Reference {
  name: string;
  namespace: string;
}

const NAMED_KEYWORDS = new Set<unknown>(['record', 'error', 'enum', 'fixed']);

/** The full name that this node defines, if it defines one. */
export function declaredName(node: JsonObject, namespace: string): string | undefined {
  if (!NAMED_KEYWORDS.has(node.type) || typeof node.name !== 'string') return undefined;
  return fullNameOf(node.name, typeof node.namespace === 'string' ? node.namespace : namespace);
}

export function readAvroFile(path: string, text: string): AvroFile {
  const { value, lines } = readDocument(text, path, 'avro');
  const file: AvroFile = {
    path,
    root: value,
    declarations: new Map(),
    references: [],
    placeOf(node) {
      const members = lines.get(node as object) ?? {};
      return { file: path, line: members.name ?? Object.values(members)[0] ?? 1 };
    },
  };

  function scan(node: Json | undefined, namespace: string, isTopLevel = false): void {
    if (typeof node === 'string' && !isPrimitiveName(node)) file.references.push({ name: node, namespace });
    if (Array.isArray(node)) for (const branch of node) scan(branch, namespace, isTopLevel);
    if (!isJsonObject(node)) return;
    if (node.type === 'array') return scan(node.items, namespace);
    if (node.type === 'map') return scan(node.values, namespace);
    const fullName = declaredName(node, namespace);
    if (fullName === undefined) return scan(node.type, namespace);
    if (file.declarations.has(fullName)) {
      throw invalidAt(file.placeOf(node), `${fullName} is defined twice. Write only its name the second time.`);
    }
    file.declarations.set(fullName, { fullName, node, file, isTopLevel });
    for (const field of Array.isArray(node.fields) ? node.fields : []) {
      if (isJsonObject(field)) scan(field.type, namespaceOf(fullName));
    }
  }

  scan(file.root, '', true);
  return file;
}
