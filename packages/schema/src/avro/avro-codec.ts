import type { Decoding } from '@readset/contract';
import type { Resolver, Type } from 'avsc';
import type { Codec } from '../format';
import type { Role } from './avsc-type';
import { conform } from './conform';
import type { AvroSchema } from './parse-avro';

const compiled = new WeakMap<AvroSchema, Partial<Record<Role, Type>>>();

export function avroCodec(schema: AvroSchema): Codec {
  return {
    complete: (example) => conform(schema, example, 'handler'),
    encode: (value) => typeFor(schema, 'encoder').toBuffer(conform(schema, value, 'encoder')),
    decoder(writer: AvroSchema = schema, decoding: Decoding = 'resolve') {
      if (decoding === 'resolve' && writer !== schema) return resolvingDecoder(schema, writer);
      const type = typeFor(decoding === 'writer' ? writer : schema, 'decoder');
      return (bytes) => type.fromBuffer(bytes);
    },
    endOf(bytes, offset) {
      const type = typeFor(schema, 'decoder');
      try {
        const end = type.decode(bytes, offset).offset;
        return end >= offset ? end : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

/** Schemas that don't resolve make every record fail, as they would in the consumer. */
function resolvingDecoder(reader: AvroSchema, writer: AvroSchema): (bytes: Buffer) => unknown {
  const [readerType, writerType] = [typeFor(reader, 'reader'), typeFor(writer, 'decoder')];
  try {
    const resolver = readerType.createResolver(writerType) as Resolver;
    return (bytes) => readerType.fromBuffer(bytes, resolver);
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** Checking an example needs no avsc, so it loads only when bytes are wanted. */
function typeFor(schema: AvroSchema, role: Role): Type {
  const types = compiled.get(schema) ?? {};
  compiled.set(schema, types);
  return (types[role] ??= (require('./avsc-type') as typeof import('./avsc-type')).avscType(schema, role));
}
