import { type FormatName, ReadsetError } from '@readset/contract';
import type { Format } from './format';

/** Each format, with its libraries, loads on first use. */
export function formatOf(name: FormatName): Format {
  switch (name) {
    case 'avro':
      return (require('./avro/avro-format') as typeof import('./avro/avro-format')).avroFormat;
    case 'protobuf':
      return (require('./protobuf/protobuf-format') as typeof import('./protobuf/protobuf-format')).protobufFormat;
    case 'json-schema':
      return (require('./json-schema/json-schema-format') as typeof import('./json-schema/json-schema-format'))
        .jsonSchemaFormat;
    case 'openapi':
      throw new ReadsetError('usage', 'An OpenAPI file describes operations, not a message. Name it under `openapi`.');
  }
}
