const { avroType, jsonValidator, protoType } = require('./types.cjs');

const withAvro = (text, name) => (bytes) => avroType(text, name).fromBuffer(bytes);

function withProto(text, name) {
  const type = protoType(text, name);
  return (bytes) => type.toObject(type.decode(bytes), { enums: String, longs: Number, defaults: true });
}

// Each takes the text of the consumer's own schema and of the producer's, and the event's type, and returns a function
// of the bytes.
module.exports = {
  resolve(own, written, name) {
    const reader = avroType(own, name);
    return (bytes) => reader.fromBuffer(bytes, reader.createResolver(avroType(written, name)));
  },
  writer: (_own, written, name) => withAvro(written, name),
  fixed: (own, _written, name) => withAvro(own, name),
  'Avro by name': (_own, written, name) => withAvro(written, name),
  protobufjs: (own, _written, name) => withProto(own, name),
  'Protobuf by name': (_own, written, name) => withProto(written, name),
  parse: () => (bytes) => JSON.parse(bytes.toString()),
  ajv(own, _written, name) {
    const validate = jsonValidator(own, name);
    return (bytes) => {
      const value = JSON.parse(bytes.toString());
      if (!validate(value)) throw new Error(validate.errors[0].message);
      return value;
    };
  },
};
