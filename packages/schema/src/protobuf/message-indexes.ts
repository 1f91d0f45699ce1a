import { ReadsetError, type SchemaSource } from '@readset/contract';
import type { Schema } from '../model';
import { parseProto } from './parsing/parse-proto';
import type { ProtoMessage, ProtoSchema } from './proto-model';

/** How Confluent's framing names the schema's message: its position in the file, then in each message around it. */
export function messageIndexes(schema: Schema): number[] {
  const { root, messages, source } = schema as ProtoSchema;
  const indexes: number[] = [];
  for (let level = messages; ; ) {
    const index = level.findIndex((message) => message === root || root.label.startsWith(`${message.label}.`));
    const message = level[index];
    if (!message) {
      throw new ReadsetError('usage', `${source.main} does not define ${root.label}. Name the file that does.`);
    }
    indexes.push(index);
    if (message === root) return indexes;
    level = message.nested;
  }
}

/** The full name of the message that a framed record's indexes point to. No indexes mean the first message. */
export function messageAt(source: SchemaSource, indexes: number[]): string {
  const [first = 0, ...inner] = indexes;
  const outermost = parseProto({ ...source, type: undefined }).messages[first];
  const message = inner.reduce<ProtoMessage | undefined>((outer, index) => outer?.nested[index], outermost);
  if (!message) throw new ReadsetError('bad-input', `${source.main} has no message at [${indexes.join(', ')}].`);
  return message.label;
}

/** The most indexes that any message of the file has. */
export function mostIndexes(schema: Schema): number {
  const depthOf = (level: ProtoMessage[]): number =>
    level.reduce((deepest, { nested }) => Math.max(deepest, 1 + depthOf(nested)), 0);
  return depthOf((schema as ProtoSchema).messages);
}
