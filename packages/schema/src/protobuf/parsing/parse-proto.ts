import type { SchemaSource } from '@readset/contract';
import { fullNameFor } from '../../full-name-for';
import { builtInFile } from './built-in-file';
import type { FileDeclaration } from './declarations';
import { emptyMessage } from '../empty-message';
import { invalidAt } from '../../invalid-at';
import { linkFiles } from './link-files';
import { endsWithImport, nearbyPaths } from './nearby-paths';
import { parseFile } from './parse-file';
import type { NamedType, ProtoMessage, ProtoSchema } from '../proto-model';
import { SUPPLY_THE_IMPORT } from './resolve-type';

const CUSTOM_OPTION = /(?:\boption|[[,.])\s*\(/;

export function parseProto(source: SchemaSource): ProtoSchema {
  const texts = new Map(Object.entries(source.files));
  const main = parseFile(source.main, texts.get(source.main) ?? '');
  const { types, messages } = linkFiles(withImports(main, texts));
  const root = source.type ? messageNamed(source.type, main, types) : messages[0];
  return {
    source,
    // A file of enums or services alone is valid, and a registry holds it for others to import.
    root: root ?? emptyMessage(source.main, source.main, main.packagePlace),
    name: root?.label,
    package: main.package,
    packagePlace: main.packagePlace,
    messages,
    types,
  };
}

function withImports(main: FileDeclaration, texts: Map<string, string>): FileDeclaration[] {
  const files = new Map([[main.path, main]]);
  for (const importer of files.values()) {
    for (const { name, place } of importer.imports) {
      const path = importedPath(name, importer.path, texts) ?? name;
      if (files.has(path)) continue;
      const text = texts.get(path) ?? builtInFile(name);
      if (text !== undefined) files.set(path, parseFile(path, text));
      // Files that only define options, such as validation rules, are seldom checked in. A missing type still fails.
      else if (CUSTOM_OPTION.test(texts.get(importer.path) ?? '')) importer.missingImports.push(name);
      else {
        throw invalidAt(place, `the import "${name}" was not found. ${SUPPLY_THE_IMPORT}`);
      }
    }
  }
  return [...files.values()];
}

export function importedPath(name: string, importer: string, texts: Map<string, string>): string | undefined {
  const isOther = (path: string): boolean => path !== importer && texts.has(path);
  return (
    [name, ...nearbyPaths(name, importer)].find(isOther) ??
    [...texts.keys()].find((path) => isOther(path) && endsWithImport(path, name))
  );
}

/** A full name comes first, then one in the main file's package. */
function messageNamed(name: string, main: FileDeclaration, types: Map<string, NamedType>): ProtoMessage {
  const labels = [...types.values()].filter(({ kind }) => kind === 'record').map(({ label }) => label);
  const meant = [name.replace(/^\./, ''), `${main.package}.${name}`].find((label) => labels.includes(label));
  return types.get(meant ?? fullNameFor(name, labels, 'message', main.path)) as ProtoMessage;
}
