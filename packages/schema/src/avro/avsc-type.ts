import { ReadsetError } from '@readset/contract';
import { type ForSchemaOptions, type Schema, Type, types } from 'avsc';
import { exactly } from '../exactly';
import { type AvroField, type AvroType, isNamed } from './avro-type';
import { boundedCollection } from './bounded-collection';
import { fitsDefault } from './fits-default';
import type { AvroSchema } from './parse-avro';

/** An `encoder` wraps every union, so that each branch can be chosen. Only a resolving `reader` needs defaults. */
export type Role = 'encoder' | 'decoder' | 'reader';

/** avsc's own long rounds some values and refuses others. */
const exactLong = types.LongType.__with({
  fromBuffer: (bytes: Buffer) => exactly(bytes.readBigInt64LE()),
  toBuffer(value: number | bigint) {
    const bytes = Buffer.alloc(8);
    bytes.writeBigInt64LE(BigInt(value));
    return bytes;
  },
  fromJSON: (value: number | bigint) => value,
  toJSON: (value: number | bigint) => value,
  isValid: (value: unknown) => typeof value === 'bigint' || Number.isInteger(value),
  compare: (a: number | bigint, b: number | bigint) => Number(a > b) - Number(a < b),
});

export function avscType(schema: AvroSchema, role: Role): Type {
  const declared = new Set<AvroType>();
  const wrapped = new Set<unknown>();

  function describe(type: AvroType): unknown {
    if (type.avro === 'array') return { type: 'array', items: describe(type.items) };
    if (type.avro === 'map') return { type: 'map', values: describe(type.values) };
    if (type.avro === 'union') {
      const branches = type.branches.map(describe);
      if (type.tags || role === 'encoder') wrapped.add(branches);
      return branches;
    }
    if (!isNamed(type)) return type.avro;
    if (declared.has(type)) return type.fullName;
    declared.add(type);
    const named = { type: type.avro, name: type.fullName, namespace: '', aliases: type.aliases };
    if (type.avro === 'fixed') return { ...named, size: type.size };
    if (type.avro === 'enum') return { ...named, symbols: type.symbols, default: type.defaultSymbol };
    return { ...named, fields: type.fields.map(describeField) };
  }

  function describeField({ name, aliases, type, default: value }: AvroField): unknown {
    if (role !== 'reader' || value === undefined) return { name, aliases, type: describe(type) };
    if (type.avro !== 'union') {
      return { name, aliases, type: describe(type), default: type.kind === 'number' ? Number(value) : value };
    }
    // avsc wants the default's branch first. A resolving reader takes its branch numbers from the writer.
    const first = type.branches.find((branch) => fitsDefault(branch, value));
    const branches = type.branches.toSorted((a, b) => Number(b === first) - Number(a === first));
    return { name, aliases, type: describe({ ...type, branches }), default: value };
  }

  /** With a custom long, avsc would no longer wrap the unions that it wraps for a consumer. */
  function typeHook(json: Schema, options: ForSchemaOptions): Type | undefined {
    if (!Array.isArray(json)) return boundedCollection(json, options);
    const Union = wrapped.has(json) ? types.WrappedUnionType : types.UnwrappedUnionType;
    return new Union(json, options);
  }

  try {
    const registry = Object.assign(Object.create(null) as Record<string, Type>, { long: exactLong });
    return Type.forSchema(describe(schema.root) as Schema, { registry, typeHook, omitRecordMethods: true });
  } catch (cause) {
    const problem = `avsc can't load this schema: ${(cause as Error).message}.`;
    throw new ReadsetError('bad-input', `${schema.source.main}: ${problem}`, { cause });
  }
}
