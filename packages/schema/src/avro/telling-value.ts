import type { Json } from '@readset/contract';
import type { AvroType } from './avro-type';

const FIRST_PAST_INT = 2 ** 31;

/** A value of the writer's type that would not survive being taken for the reader's, as a zero might. */
export function tellingValue(writer: AvroType, reader?: AvroType): Json | undefined {
  switch (writer.avro) {
    case 'boolean':
      return true;
    case 'int':
      return 1;
    case 'long':
      return reader?.avro === 'int' ? FIRST_PAST_INT : 1;
    case 'float':
      return 0.5;
    case 'double':
      return 0.1;
    case 'string':
    case 'bytes':
      return 'a';
    case 'fixed':
      return 'a'.repeat(writer.size);
    default:
      return undefined;
  }
}
