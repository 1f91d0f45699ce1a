import { isJsonObject, type SchemaSource, unknownName } from '@readset/contract';
import type { Schema } from '../model';
import type { Spot } from './files/spot';
import { TypeBuilder } from './model/type-builder';
import { SchemaGraph } from './schema-graph';
import type { SchemaNode } from './schema-node';

/** Those that show a file to be a schema even where it demands nothing itself. */
const TELLING_KEYWORD =
  /^(\$|dependen)|(Of|[pP]roperties|Items|Contains)$|^(title|description|required|format|default|then|else|nullable)$/;

export interface JsonSchema extends Schema {
  node: SchemaNode;
}

export function parseJsonSchema(source: SchemaSource): JsonSchema {
  const graph = new SchemaGraph(source);
  const spot = source.type === undefined ? wholeFile(graph) : definition(graph, source.type);
  const node = graph.nodeAt(spot);
  // Reading every schema now reports a mistake at once, and not only when a comparison comes upon it.
  node.reach(({ children }) => children);
  const root = new TypeBuilder({ unrequired: 'optional' }).typeOf([node]);
  const name = spot.text('title') ?? (spot.parent ? spot.key : (spot.text('$id') ?? spot.text('id')));
  return { source, root, node, ...(name !== undefined && { name }) };
}

/** Unknown keywords are legal, so a file that is no schema at all would otherwise accept everything. */
function wholeFile(graph: SchemaGraph): Spot {
  const { main } = graph;
  if (['openapi', 'swagger', 'asyncapi'].some((key) => main.get(key))) {
    main.refuse('this describes an API, not one message; name one of its schemas with `type`');
  }
  const keys = isJsonObject(main.value) ? Object.keys(main.value) : [];
  const holdsDefinitions = definitionsOf(main).length > 0;
  if (
    holdsDefinitions &&
    keys.every((key) => /^(\$?(id|schema|comment|defs)|definitions|title|description)$/.test(key))
  ) {
    main.refuse('it holds only definitions; name the one that describes the message with `type`');
  }
  if (keys.length > 0 && !keys.some((key) => TELLING_KEYWORD.test(key)) && graph.nodeAt(main).addsNothing) {
    main.refuse('this is not a JSON Schema: it has no keyword such as `type`, `properties` or `$schema`');
  }
  return main;
}

function definitionsOf(main: Spot): Spot[] {
  return [main.get('$defs'), main.get('definitions'), main.get('components')?.get('schemas')].flatMap(
    (holder) => holder?.members() ?? [],
  );
}

function definition({ main, files }: SchemaGraph, name: string): Spot {
  if (name.startsWith('#')) return files.resolve(main, name);
  const definitions = definitionsOf(main);
  const found =
    definitions.find(({ key }) => key === name) ??
    [main, ...definitions].find((spot) => spot.text('title') === name || spot.text('$id') === name);
  if (found) return found;
  throw unknownName(
    `schema in ${main.place.file}`,
    name,
    [...definitions.map(({ key }) => key), main.text('title') ?? []].flat(),
  );
}
