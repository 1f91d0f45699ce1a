import type { Json } from '@readset/contract';
import type { RouteStep } from '../model';
import { witnessFor } from '../witness';
import type { AvroType } from './avro-type';

const FIRST_PAST_INT = 2 ** 31;
const DEEPEST = 8;

/** A small value of the writer's type that would not survive being taken for the reader's, as zeros might. */
export function tellingValue(writer: AvroType, reader?: AvroType): Json | undefined {
  if (writer.avro === 'long' && reader?.avro === 'int') return FIRST_PAST_INT;
  const route: RouteStep[] = [];
  let type = writer;
  for (let next = wayInto(type); next && route.length < DEEPEST; next = wayInto(type)) {
    route.push(next.step);
    type = next.type;
  }
  return witnessFor(writer, route, nonZero(type));
}

function wayInto(type: AvroType): { step: RouteStep; type: AvroType } | undefined {
  if (type.avro === 'array') return { step: 'item', type: type.items };
  if (type.avro === 'map') return { step: { key: 'key' }, type: type.values };
  const field = type.avro === 'record' ? type.fields.find((candidate) => candidate.type.avro !== 'null') : undefined;
  if (field) return { step: { field }, type: field.type };
  const branch = type.avro === 'union' ? type.branches.find(({ avro }) => avro !== 'null') : undefined;
  return branch && { step: { branch }, type: branch };
}

function nonZero(type: AvroType): Json | undefined {
  switch (type.avro) {
    case 'boolean':
      return true;
    case 'int':
    case 'long':
      return 1;
    case 'float':
      return 0.5;
    case 'double':
      return 0.1;
    case 'string':
    case 'bytes':
      return 'text';
    case 'fixed':
      return 'a'.repeat(type.size);
    case 'enum':
      return type.symbols.at(-1);
    default:
      return undefined;
  }
}
