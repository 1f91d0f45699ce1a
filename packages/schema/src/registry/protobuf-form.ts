import { contentHash, type SchemaSource } from '@readset/contract';
import { parseSchema } from '../parse-schema';
import { builtInFile } from '../protobuf/parsing/built-in-file';
import type { FileDeclaration, Scope } from '../protobuf/parsing/declarations';
import { parseFile } from '../protobuf/parsing/parse-file';
import { importedPath } from '../protobuf/parsing/parse-proto';
import type { ProtoSchema } from '../protobuf/proto-model';
import { Tokens } from '../protobuf/parsing/tokens';
import { refuseCircularFiles } from './circular-files';
import { describeFile } from './describe-file';
import { decodeDescriptor, encodeDescriptor } from './descriptor';
import { importsFirst } from './imports-first';
import { printDescriptor } from './print-descriptor';
import type { RegistryFile, RegistryForm } from './registry-form';

/** No .proto file can be written in these characters alone. */
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;

export const protobufForm: RegistryForm = {
  decode: (sent) => (BASE64.test(sent) ? printDescriptor(decodeDescriptor(sent)) : sent),
  tidy: (text) => text,

  spelling(text) {
    const tokens = new Tokens('the schema', text);
    const words: string[] = [];
    while (tokens.current !== '') words.push(tokens.next());
    return words.join(' ');
  },

  normalForm(source) {
    const { types } = parseSchema(source) as ProtoSchema;
    const hashes = filesOf(source).map(({ path, text }) => {
      const file = { ...parseFile(path, text), imports: [] };
      sortFields(file);
      return contentHash(encodeDescriptor(describeFile(file, types)));
    });
    return [hashes.pop(), hashes.sort()];
  },

  files: filesOf,
  formats: { serialized },

  typesNamed(source, names) {
    const { types } = parseSchema(source) as ProtoSchema;
    return [...names].filter(
      (name) => types.get(name)?.kind === 'record' && types.get(name)?.place.file === source.main,
    );
  },
};

function serialized(source: SchemaSource): string {
  const texts = new Map(Object.entries(source.files));
  const file = parseFile(source.main, texts.get(source.main) ?? '');
  // A client can't load a descriptor with an import that nobody has, such as a file of options alone.
  const isAtHand = ({ name }: FileDeclaration['imports'][number]): boolean =>
    importedPath(name, source.main, texts) !== undefined || builtInFile(name) !== undefined;
  const { types } = parseSchema(source) as ProtoSchema;
  return encodeDescriptor(describeFile({ ...file, imports: file.imports.filter(isAtHand) }, types));
}

/** Like the registry's clients, it leaves out the well-known files, and names a subject after its import. */
function filesOf(source: SchemaSource): RegistryFile[] {
  const texts = new Map(Object.entries(source.files));
  const fileAt = (importer: string): RegistryFile => {
    const text = texts.get(importer) ?? '';
    const imports = parseFile(importer, text).imports.flatMap(({ name }) => {
      const path = importedPath(name, importer, texts);
      return path === undefined || builtInFile(name) !== undefined ? [] : [{ name, subject: name, path }];
    });
    return { path: importer, text, imports };
  };
  return importsFirst(source.main, fileAt) ?? refuseCircularFiles(source.main);
}

/** Messages keep their order, since a record names its message by position. */
function sortFields({ messages }: Scope): void {
  for (const message of messages) {
    message.fields.sort((a, b) => a.number - b.number);
    sortFields(message);
  }
}
