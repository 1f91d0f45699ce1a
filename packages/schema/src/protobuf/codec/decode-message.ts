import { exactly } from '../../exactly';
import { defaultOf } from './complete-example';
import type { ProtoMessage, ProtoScalar, ProtoType } from '../proto-model';
import { propertyOf, reflectedType } from './reflected-type';
import { type Halves, joinHalves } from '../wire-value';

/** Plain data, with defaults filled in. An enum is its number. */
export function decodeMessage(message: ProtoMessage, bytes: Buffer): unknown {
  return plain(message, reflectedType(message).decode(bytes));
}

function plain(type: ProtoType, value: unknown): unknown {
  switch (type.kind) {
    case 'record': {
      const decoded = value as Record<string, unknown>;
      const entries = type.fields.map((field) => {
        const property = propertyOf(field);
        return [field.key, Object.hasOwn(decoded, property) ? plain(field.type, decoded[property]) : defaultOf(field)];
      });
      return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    }
    case 'list':
      return (value as unknown[]).map((item) => plain(type.items, item));
    case 'map':
      return Object.fromEntries(
        Object.entries(value as object).map(([key, inner]) => [plainKey(type.keys, key), plain(type.values, inner)]),
      );
    case 'integer':
      return typeof value === 'number' ? value : exactly(joinHalves(value as Halves));
    case 'bytes':
      return Buffer.from(value as Uint8Array);
    default:
      return value;
  }
}

/** protobufjs keeps a 64-bit key as a hash of its eight bytes. */
function plainKey({ label, facts }: ProtoScalar, key: string): string {
  if (!label.endsWith('64')) return key;
  const { util } = require('protobufjs/light') as typeof import('protobufjs/light');
  return String(joinHalves(util.longFromKey(key, facts.range?.min === 0n) as Halves));
}
