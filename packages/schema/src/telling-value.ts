import type { Json } from '@readset/contract';
import type { Type } from './model';
import { witnessFor } from './witness';

const TELLING = { boolean: true, integer: 1, number: 1, string: 'a', bytes: 'YQ==' } as const;

/** A small value that is not the type's zero, which a default could stand in for and Protobuf may never write. */
export function tellingValue(type: Type): Json {
  if (type.sample !== undefined) return type.sample;
  switch (type.kind) {
    case 'record':
      return witnessFor(type) ?? {};
    case 'list':
      return [tellingValue(type.items)];
    case 'map':
      return { [type.sampleKey ?? 'key']: tellingValue(type.values) };
    case 'enum':
      return type.symbols[1] ?? type.symbols[0] ?? null;
    case 'union':
    case 'null':
    case 'any':
      return witnessFor(type) ?? null;
    default:
      return TELLING[type.kind];
  }
}
