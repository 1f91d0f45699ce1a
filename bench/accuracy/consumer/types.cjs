// One event type of a schema's text, as each library has it.

exports.avroType = (text, name) => {
  const registry = {};
  require('avsc').Type.forSchema(JSON.parse(text), { registry, omitRecordMethods: true });
  return Object.values(registry).find((type) => type.name?.endsWith(`.${name}`));
};

exports.protoType = (text, name) => {
  const protobuf = require('protobufjs');
  const { root, imports = [] } = protobuf.parse(text);
  for (const file of imports) root.addJSON(protobuf.common.get(file).nested);
  return root.lookupType(name);
};

exports.jsonValidator = (text, name) => {
  const Ajv = require('ajv');
  const schema = JSON.parse(text);
  const event = schema.$defs ? { ...schema, $ref: `#/$defs/${name}` } : schema;
  return new Ajv({ validateFormats: false, strict: false }).compile(event);
};
