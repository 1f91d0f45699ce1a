const avroType = (text) => require('avsc').Type.forSchema(JSON.parse(text), { omitRecordMethods: true });
const withAvro = (text) => (bytes) => avroType(text).fromBuffer(bytes);

function withProto(text) {
  const type = require('protobufjs').parse(text).root.lookupType('OrderPlaced');
  return (bytes) => type.toObject(type.decode(bytes), { enums: String, longs: Number, defaults: true });
}

// Each takes the text of the consumer's own schema and of the producer's, and returns a function of the bytes.
module.exports = {
  resolve(own, written) {
    const reader = avroType(own);
    return (bytes) => reader.fromBuffer(bytes, reader.createResolver(avroType(written)));
  },
  writer: (_own, written) => withAvro(written),
  fixed: (own) => withAvro(own),
  'Avro by name': (_own, written) => withAvro(written),
  protobufjs: (own) => withProto(own),
  'Protobuf by name': (_own, written) => withProto(written),
  parse: () => (bytes) => JSON.parse(bytes.toString()),
  ajv(own) {
    const Ajv = require('ajv');
    const validate = new Ajv({ validateFormats: false }).compile(JSON.parse(own));
    return (bytes) => {
      const value = JSON.parse(bytes.toString());
      if (!validate(value)) throw new Error(validate.errors[0].message);
      return value;
    };
  },
};
