import { isJsonObject, type Json, type SchemaSource, stringifyJson } from '@readset/contract';
import { type AvroFile, type Declaration, declaredName, readAvroFile } from '../avro/read-avro-file';
import { readDocument } from '../documents/read-document';
import { parseSchema } from '../parse-schema';
import { importsFirst } from './imports-first';
import { declarationOf, inlineAvro } from './inline-avro';
import type { RegistryFile, RegistryForm } from './registry-form';

export const avroForm: RegistryForm = {
  decode: (sent) => sent,
  tidy: (text) => stringifyJson(readDocument(text, 'the schema', 'avro').value),
  spelling: (text) => text,
  normalForm: inlined,
  formats: { resolved: (source) => stringifyJson(inlined(source)) },

  files(source) {
    const declarations = declarationsOf(source);
    const fileAt = (path: string): RegistryFile => withImports(read(source, path), declarations);
    const files = importsFirst(source.main, fileAt);
    // A reference stands for one named type, and a subject's schema is its file's root.
    const isOneTypeEach = files?.every(({ imports }) => imports.every(({ name }) => name !== ''));
    const isRoot = source.type === undefined || parseSchema(source).name === rootName(read(source, source.main));
    if (files && isOneTypeEach && isRoot) return files;
    return [{ path: source.main, text: stringifyJson(inlined(source)), imports: [] }];
  },

  typesNamed(source, names) {
    const { root } = parseSchema(source);
    const branches = root.kind === 'union' ? root.branches.map(({ label }) => label) : [];
    return branches.filter((name) => names.has(name));
  },
};

function read(source: SchemaSource, path: string): AvroFile {
  return readAvroFile(path, source.files[path] ?? '');
}

function declarationsOf(source: SchemaSource): Map<string, Declaration> {
  const mainLast = [...Object.keys(source.files).filter((path) => path !== source.main), source.main];
  return new Map(mainLast.flatMap((path) => [...read(source, path).declarations]));
}

function inlined(source: SchemaSource): Json {
  const picked = source.type === undefined ? undefined : parseSchema(source).name;
  return inlineAvro(picked ?? read(source, source.main).root, declarationsOf(source));
}

function rootName({ root }: AvroFile): string {
  return (isJsonObject(root) && declaredName(root, '')) || '';
}

function withImports({ path, root, references }: AvroFile, declarations: Map<string, Declaration>): RegistryFile {
  const imports = references.flatMap(({ name, namespace }) => {
    const file = declarationOf(name, namespace, declarations)?.file;
    return file && file.path !== path ? [{ name: rootName(file), subject: rootName(file), path: file.path }] : [];
  });
  return { path, text: stringifyJson(root), imports };
}
