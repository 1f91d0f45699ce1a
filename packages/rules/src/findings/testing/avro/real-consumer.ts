import type { Decoding } from '@readset/contract';
import { Type } from 'avsc';
import { boundedCollection } from '../../../../../schema/src/avro/bounded-collection';

/** Decodes as a consumer does, with avsc. It throws where the consumer would. */
export function realConsumer(reader, writer, decoding: Decoding): (bytes: Buffer) => unknown {
  const options = decoding === 'fixed' ? { typeHook: boundedCollection } : {};
  const type = Type.forSchema(decoding === 'writer' ? writer : reader, options);
  let resolver;
  return (bytes) => {
    if (decoding === 'resolve') resolver ??= type.createResolver(Type.forSchema(writer));
    return type.fromBuffer(bytes, resolver);
  };
}
