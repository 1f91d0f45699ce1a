import { posix } from 'node:path';
import { contentHash, parseJson, type SchemaSource, stringifyJson } from '@readset/contract';
import { keywordHolders } from '../json-schema/files/keyword-holders';
import { readDocument } from '../documents/read-document';
import { SchemaFiles } from '../json-schema/files/schema-files';
import type { Spot } from '../json-schema/files/spot';
import type { JsonSchema } from '../json-schema/parse-json-schema';
import { parseSchema } from '../parse-schema';
import { refuseCircularFiles } from './circular-files';
import { importsFirst } from './imports-first';
import type { RegistryFile, RegistryForm, RegistryImport } from './registry-form';

export const jsonForm: RegistryForm = {
  decode: (sent) => sent,
  tidy: (text) => stringifyJson(readDocument(text, 'schema.json').value),
  spelling: (text) => text,
  files: filesOf,

  normalForm: (source) => filesOf(source).map(({ path, text }) => contentHash(parseJson(text, path))),
};

function filesOf(source: SchemaSource): RegistryFile[] {
  const files = new SchemaFiles(new Map(Object.entries(source.files)));
  const importOf = (name: string, path: string): RegistryImport => ({ name, path, subject: urlOf(files.root(path)) });

  function fileAt(path: string): RegistryFile {
    const root = files.root(path);
    const imports = keywordHolders(root).flatMap((spot) => {
      const address = spot.text('$ref')?.split('#')[0];
      const target = address && files.resourceAt(spot, address)?.place.file;
      return address && target && target !== path ? [importOf(address, target)] : [];
    });
    return { path, text: stringifyJson(root.value), imports: imports.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  }

  const all = importsFirst(source.main, fileAt) ?? refuseCircularFiles(source.main);
  const { node, name: title } = parseSchema(source) as JsonSchema;
  const { pointer } = node.spot;
  if (pointer === '') return all;
  // A subject's schema is a whole file, so one definition gets a file that points to it.
  const name = urlOf(files.root(source.main)) ?? posix.basename(source.main);
  const text = stringifyJson({ title, $ref: `${name}#${encodeURI(pointer)}` });
  return [...all, { path: `${source.main}#${pointer}`, text, imports: [importOf(name, source.main)] }];
}

function urlOf(root: Spot): string | undefined {
  const id = root.text('$id')?.replace(/#$/, '');
  return id && URL.canParse(id) ? id : undefined;
}
