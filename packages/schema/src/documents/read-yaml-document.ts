import { isJsonObject, type Json, type JsonObject, limits, ReadsetError, tooDeep } from '@readset/contract';
import { isAlias, isMap, isScalar, LineCounter, type ParsedNode, parseDocument, type YAMLMap } from 'yaml';
import { exactly } from '../exactly';
import { invalidAt } from '../invalid-at';
import type { Document } from './document';
import { DocumentBuilder } from './document-builder';

export function readYamlDocument(text: string, file: string): Document {
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const options = { lineCounter, intAsBigInt: true, uniqueKeys: false, prettyErrors: false, schema: 'core' };
  const { contents, errors } = parseDocument(text, options);
  const builder = new DocumentBuilder(file);
  const anchors = new Map<string, { value: Json; size: number }>();
  /** Counts values as if every alias were written out. */
  let size = 0;

  function refuse(offset: number, cause: string): never {
    throw invalidAt({ file, line: lineCounter.linePos(offset).line }, `this is not valid YAML (${cause}).`);
  }

  function aliased(name: string, offset: number): Json {
    const anchor = anchors.get(name) ?? refuse(offset, `*${name} does not follow a complete &${name}`);
    size += anchor.size;
    if (size <= limits.fileBytes) return anchor.value;
    throw new ReadsetError('over-limit', `${file}: its aliases expand to more than ${limits.fileBytes} values.`);
  }

  function addMembers(map: YAMLMap.Parsed, object: JsonObject): void {
    const written = new Set<string>();
    for (const { key, value } of map.items) {
      if (!isScalar(key)) refuse(map.range[0], 'a key must be plain text');
      const { line } = lineCounter.linePos(key.range[0]);
      if (written.has(key.source)) refuse(key.range[0], `the key ${key.source} is repeated`);
      written.add(key.source);
      builder.name(key.source, line);
      const added = add(value);
      if (key.source !== '<<') continue;
      delete object['<<'];
      for (const [name, member] of [added]
        .flat()
        .filter(isJsonObject)
        .flatMap(Object.entries<Json>)) {
        builder.name(name, line);
        if (!Object.hasOwn(object, name)) builder.add(member, line);
      }
    }
  }

  function add(node: ParsedNode | null): Json {
    const { line } = lineCounter.linePos(node?.range[0] ?? 0);
    const sizeBefore = size++;
    let value: Json = null;
    if (node === null || isScalar(node) || isAlias(node)) {
      if (node) value = isAlias(node) ? aliased(node.source, node.range[0]) : exactly(node.value as Json);
      builder.add(value, line);
    } else {
      value = isMap(node) ? {} : [];
      builder.begin(value, line);
      if (isMap(node)) addMembers(node, value as JsonObject);
      else node.items.forEach(add);
      builder.end();
    }
    if (node?.anchor) anchors.set(node.anchor, { value, size: size - sizeBefore });
    return value;
  }

  const [error] = errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(`${file}:${lineCounter.linePos(error.pos[0]).line}`);
  if (error) refuse(error.pos[0], error.code === 'MULTIPLE_DOCS' ? 'it holds several documents' : error.message);
  add(contents);
  return builder.document;
}
