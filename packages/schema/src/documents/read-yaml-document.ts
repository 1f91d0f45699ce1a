import { isJsonObject, type Json, type JsonObject, limits, ReadsetError } from '@readset/contract';
import { CORE_SCHEMA, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { exactly } from '../exactly';
import { invalidAt } from '../invalid-at';
import type { Document } from './document';
import { DocumentBuilder } from './document-builder';
import { yamlEvents } from './yaml-events';

type NodeEvent = Extract<Event, { anchorStart: number }>;

/** In `yaml-text` every scalar is a string, as it was typed. */
export function readYamlDocument(written: string, file: string, syntax: 'yaml' | 'yaml-text'): Document {
  const { text, events } = yamlEvents(written, file);
  // Each is let go once it is read, since together they are larger than the document.
  events.reverse();
  const builder = new DocumentBuilder(file);
  const anchors = new Map<string, { value: Json; size: number }>();
  /** Counts values as if every alias were written out. */
  let size = 0;
  let line = 1;
  let lineEnd = text.indexOf('\n');

  /** Undefined at the end of a list or a mapping. */
  function nextNode(): NodeEvent | undefined {
    const event = events.pop();
    if (!event || !('anchorStart' in event)) return undefined;
    const start = 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : event.anchorStart;
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return event;
  }

  function refuse(cause: string): never {
    throw invalidAt({ file, line }, `this is not valid YAML (${cause}).`);
  }

  function anchorOf({ anchorStart, anchorEnd }: NodeEvent): string {
    return anchorStart < 0 ? '' : text.slice(anchorStart, anchorEnd);
  }

  function aliased(name: string): Json {
    const anchor = anchors.get(name) ?? refuse(`*${name} does not follow a complete &${name}`);
    size += anchor.size;
    if (size <= limits.fileBytes) return anchor.value;
    throw new ReadsetError('over-limit', `${file}: its aliases expand to more than ${limits.fileBytes} values.`);
  }

  function scalar(node: ScalarEvent): Json {
    const source = getScalarValue(text, node);
    const tag = node.tagStart < 0 ? undefined : text.slice(node.tagStart, node.tagEnd);
    const isText = tag === undefined ? node.style !== SCALAR_STYLE.PLAIN : !/^!!(int|float|bool|null)$/.test(tag);
    if (isText || syntax === 'yaml-text') return source;
    return exactly(
      /^[-+]?\d+$/.test(source) ? BigInt(source) : (CORE_SCHEMA.resolveImplicitScalarTag(source).value as Json),
    );
  }

  function keyOf(node: NodeEvent): string {
    const key =
      node.type === EVENT_ID.SCALAR ? getScalarValue(text, node) : 'start' in node ? null : aliased(anchorOf(node));
    if (typeof key === 'object') refuse('a key must be plain text');
    if (node.type === EVENT_ID.SCALAR && node.anchorStart >= 0) anchors.set(anchorOf(node), { value: key, size: 1 });
    return String(key);
  }

  function addMembers(object: JsonObject): void {
    const keys = new Set<string>();
    for (let node = nextNode(); node; node = nextNode()) {
      const key = keyOf(node);
      if (keys.has(key)) refuse(`the key ${key} is repeated`);
      keys.add(key);
      builder.name(key, line);
      const added = add(nextNode() as NodeEvent);
      if (key === '<<') merge(object, added);
    }
  }

  function merge(object: JsonObject, merged: Json): void {
    delete object['<<'];
    for (const [name, member] of [merged]
      .flat()
      .filter(isJsonObject)
      .flatMap(Object.entries<Json>)) {
      builder.name(name, line);
      if (!Object.hasOwn(object, name)) builder.add(member, line);
    }
  }

  function add(node: NodeEvent): Json {
    const sizeBefore = size++;
    const anchor = anchorOf(node);
    let value: Json;
    if (node.type === EVENT_ID.ALIAS || node.type === EVENT_ID.SCALAR) {
      value = node.type === EVENT_ID.ALIAS ? aliased(anchor) : scalar(node);
      builder.add(value, line);
    } else {
      value = node.type === EVENT_ID.MAPPING ? {} : [];
      builder.begin(value, line);
      if (isJsonObject(value)) addMembers(value);
      else for (let item = nextNode(); item; item = nextNode()) add(item);
      builder.end();
    }
    if (anchor && node.type !== EVENT_ID.ALIAS) anchors.set(anchor, { value, size: size - sizeBefore });
    return value;
  }

  /** A stray `---` begins a document with nothing in it. */
  function nextRoot(): NodeEvent | undefined {
    while (events.length > 0) {
      const node = nextNode();
      if (node && (node.type !== EVENT_ID.SCALAR || node.valueStart >= 0)) return node;
    }
    return undefined;
  }

  const root = nextRoot();
  if (root) add(root);
  if (nextRoot()) refuse('it holds more than one document');
  return builder.document;
}
