import type { Decoding, Interaction, RecordedField } from '@readset/contract';
import type { Dice } from '../../packages/rules/src/findings/testing/avro/dice';
import { type Design, isText, type Member, sourceOf, symbolsOf } from './design';

/** A consumer's handler for one topic. With no `decoding` it has no schema, and takes fields by name. */
export interface Reader {
  topic: string;
  schema: Design;
  decoding?: Decoding;
  reads: (Member & { optional: boolean })[];
}

export function randomReader(dice: Dice, topic: string, { format, members }: Design): Reader {
  const decoding =
    format === 'protobuf' ? 'resolve' : dice(['resolve', 'resolve', 'resolve', 'writer', 'fixed', undefined] as const);
  const reads = members
    .filter(({ name }) => name === 'id' || dice([true, false, false]))
    .map((member) => ({ ...member, optional: member.name !== 'id' && dice([true, false, false]) }));
  const isTrimmed = decoding !== 'fixed' && dice([true, false]);
  const listed = members.filter(({ name }) => !isTrimmed || reads.some((read) => read.name === name));
  return { topic, decoding, reads, schema: { format, members: listed } };
}

/** What the recorder would write for a test that shows all that the handler copes with. */
export function interactionOf({ topic, schema, decoding, reads }: Reader): Interaction {
  const fields = reads.map(
    ({ name, type, optional, nullable }): RecordedField => ({
      path: name,
      read: 'src/handler.ts:1',
      kinds: [isText(type) ? 'string' : 'number'],
      symbols: type === 'string' ? ['some text'] : symbolsOf(type),
      exact: symbolsOf(type),
      optional: optional || undefined,
      nullable: nullable || undefined,
    }),
  );
  const recording = { format: 1, fields, reader: decoding && { schema: sourceOf(schema), decoding } } as const;
  return { kind: 'message', description: topic, states: [], topic, recording };
}
