import { ReadsetError, type SchemaSource, unknownName } from '@readset/contract';
import { builtInFile } from './built-in-file';
import type { FileDeclaration } from './declarations';
import { emptyMessage } from './empty-message';
import { invalidAt } from '../invalid-at';
import { linkFiles } from './link-files';
import { endsWithImport, nearbyPaths } from './nearby-paths';
import { parseFile } from './parse-file';
import type { NamedType, ProtoMessage, ProtoSchema } from './proto-model';

const CUSTOM_OPTION = /(?:\boption|[[,.])\s*\(/;

export function parseProto(source: SchemaSource): ProtoSchema {
  const texts = new Map(Object.entries(source.files));
  const main = parseFile(source.main, texts.get(source.main) ?? '');
  const { types, messages } = linkFiles(withImports(main, texts));
  const root = source.type ? messageNamed(source.type, source.main, types) : messages[0];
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
        throw invalidAt(place, `the import "${name}" was not found. List the folder that holds it under include.`);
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

function messageNamed(name: string, main: string, types: Map<string, NamedType>): ProtoMessage {
  const exact = types.get(name.replace(/^\./, ''));
  if (exact?.kind === 'record') return exact;
  const messages = [...types.values()].filter((type) => type.kind === 'record');
  const matches = messages.filter(({ label }) => label.endsWith(`.${name}`));
  const topLevel = matches.find(({ localName, place }) => localName === name && place.file === main);
  const [match, rival] = topLevel ? [topLevel] : matches;
  if (!match)
    throw unknownName(
      `message in ${main}`,
      name,
      messages.map(({ label }) => label),
    );
  if (!rival) return match;
  throw new ReadsetError('usage', `${main}: "${name}" could be ${match.label} or ${rival.label}. Give the full name.`);
}
