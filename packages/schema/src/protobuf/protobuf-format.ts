import type { Format } from '../format';
import { advice } from './advice';
import { completeExample } from './codec/complete-example';
import { decodeMessage } from './codec/decode-message';
import { decodingFailures } from './decoding-failures';
import { encodeMessage } from './codec/encode-message';
import { fieldMisreadings } from './field-misreadings';
import { gatherFiles } from './parsing/gather-files';
import { incompatibilities } from './incompatibilities';
import { misreadings } from './misreadings';
import { parseProto } from './parsing/parse-proto';
import type { ProtoField, ProtoMessage, ProtoSchema } from './proto-model';

export const protobufFormat: Format = {
  gather: gatherFiles,
  parse: parseProto,
  incompatibilities,
  decodingFailures,
  writerFieldFor: (field: ProtoField, _reader, writer: ProtoMessage) => writer.byNumber.get(field.number),
  // A oneof is a set of fields, so Protobuf has no unions.
  readerBranchesFor: (branches) => branches,
  misreadings,
  fieldMisreadings,
  codec: ({ root }: ProtoSchema) => ({
    complete: (example) => completeExample(root, example),
    encode: (value) => encodeMessage(root, value),
    decoder: () => (bytes) => decodeMessage(root, bytes),
  }),
  advice,
};
