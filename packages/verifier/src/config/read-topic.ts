import { type OfferedTopic, parseDuration, type SchemaSource } from '@readset/contract';
import { parseSchema, readSchemaSource } from '@readset/schema';
import type { ConfigNode } from './config-node';

/** -1 is how Kafka says it. */
const FOREVER = /^(forever|infinite|unlimited|-1)$/i;

/** What an entry takes from the one that lists it, unless it says otherwise. */
interface Shared {
  root: string;
  isWanted: (path: string) => boolean;
  types: string[];
  include: string[];
}

function readFile(node: ConfigNode, { root, isWanted, types, include }: Shared): SchemaSource[] {
  const path = node.path();
  if (path === undefined) throw node.refusal('a schema needs the path of its file.');
  if (!isWanted(path)) return [];
  return (types.length > 0 ? types : [undefined]).map((type) =>
    node.blame(() => {
      const source = readSchemaSource(path, { root, type, include: include.filter(isWanted) });
      parseSchema(source);
      return source;
    }),
  );
}

function retentionOf(node: ConfigNode): number[] {
  const text = node.text();
  if (text === undefined) return [];
  return [FOREVER.test(text) ? Infinity : node.blame(() => parseDuration(text))];
}

/** An entry is a path, or a mapping whose `schema` is again one entry or a list of them. */
function readEntries(node: ConfigNode, shared: Shared, retentions: number[], depth: number): SchemaSource[] {
  return node.items().flatMap((entry) => {
    if (entry.isText || depth > 1) return readFile(entry, shared);
    const { schema, type, include, retention } = entry.members(['schema', 'type', 'include', 'retention']);
    if (schema.isAbsent && (depth > 0 || !type.isAbsent || !include.isAbsent)) {
      throw entry.refusal('"schema" is missing. Give the path of the schema file.');
    }
    retentions.push(...retentionOf(retention));
    const types = type.isAbsent ? shared.types : type.texts();
    return readEntries(
      schema,
      { ...shared, types, include: [...shared.include, ...include.items().flatMap((item) => item.path() ?? [])] },
      retentions,
      depth + 1,
    );
  });
}

export function readTopic(node: ConfigNode, root: string, isWanted: Shared['isWanted']): OfferedTopic {
  const retentions: number[] = [];
  const schemas = readEntries(node, { root, isWanted, types: [], include: [] }, retentions, 0);
  const retentionMs = Math.max(...retentions);
  return { schemas, ...(Number.isFinite(retentionMs) && { retentionMs }) };
}
