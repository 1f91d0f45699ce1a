import type { ScalarType } from '../model';

export type WireType = 'varint' | 'i32' | 'i64' | 'len' | 'group';

export interface IntegerRange {
  min: bigint;
  max: bigint;
}

export interface ScalarFacts {
  kind: ScalarType['kind'];
  wire: WireType;
  /** Types of one family write equal values as equal bytes. */
  family: 'varint' | 'zigzag' | 'fixed32' | 'fixed64' | 'float' | 'double' | 'text';
  range?: IntegerRange;
}

const signed = (bits: bigint): IntegerRange => ({ min: -(2n ** (bits - 1n)), max: 2n ** (bits - 1n) - 1n });
const unsigned = (bits: bigint): IntegerRange => ({ min: 0n, max: 2n ** bits - 1n });

export const INT32_RANGE = signed(32n);

/** From https://protobuf.dev/programming-guides/encoding/. */
export const SCALARS: ReadonlyMap<string, ScalarFacts> = new Map<string, ScalarFacts>([
  ['bool', { kind: 'boolean', wire: 'varint', family: 'varint', range: unsigned(1n) }],
  ['int32', { kind: 'integer', wire: 'varint', family: 'varint', range: INT32_RANGE }],
  ['int64', { kind: 'integer', wire: 'varint', family: 'varint', range: signed(64n) }],
  ['uint32', { kind: 'integer', wire: 'varint', family: 'varint', range: unsigned(32n) }],
  ['uint64', { kind: 'integer', wire: 'varint', family: 'varint', range: unsigned(64n) }],
  ['sint32', { kind: 'integer', wire: 'varint', family: 'zigzag', range: INT32_RANGE }],
  ['sint64', { kind: 'integer', wire: 'varint', family: 'zigzag', range: signed(64n) }],
  ['fixed32', { kind: 'integer', wire: 'i32', family: 'fixed32', range: unsigned(32n) }],
  ['sfixed32', { kind: 'integer', wire: 'i32', family: 'fixed32', range: INT32_RANGE }],
  ['fixed64', { kind: 'integer', wire: 'i64', family: 'fixed64', range: unsigned(64n) }],
  ['sfixed64', { kind: 'integer', wire: 'i64', family: 'fixed64', range: signed(64n) }],
  ['float', { kind: 'number', wire: 'i32', family: 'float' }],
  ['double', { kind: 'number', wire: 'i64', family: 'double' }],
  ['string', { kind: 'string', wire: 'len', family: 'text' }],
  ['bytes', { kind: 'bytes', wire: 'len', family: 'text' }],
]);
