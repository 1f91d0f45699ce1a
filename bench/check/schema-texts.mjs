// One schema in each format: a tree of types with eight scalar fields each. `isChanged` retypes a field of the last.
import { dump } from 'js-yaml';

const SCALARS = {
  proto: ['string', 'int32', 'bool', 'double'],
  avsc: ['string', 'int', 'boolean', 'double'],
  json: ['string', 'integer', 'boolean', 'number'],
};

function outline(ending, count, isChanged) {
  return Array.from({ length: count }, (_type, index) => ({
    name: `Type${index}`,
    scalars: Array.from({ length: 8 }, (_field, field) => {
      const isRetyped = isChanged && index === count - 1 && field === 0;
      return [`field_${field}`, SCALARS[ending][isRetyped ? 1 : field % 4]];
    }),
    children: [2 * index + 1, 2 * index + 2].filter((child) => child < count),
  }));
}

function proto(types) {
  const messages = types.map(({ name, scalars, children }) => {
    const fields = [...scalars, ...children.map((child) => [`child_${child}`, `Type${child}`])];
    return `message ${name} {\n${fields.map(([field, type], at) => `  ${type} ${field} = ${at + 1};\n`).join('')}}\n`;
  });
  return `syntax = "proto3";\npackage bench;\n${messages.join('')}`;
}

function avsc(types) {
  const record = ({ name, scalars, children }) => ({
    type: 'record',
    name,
    fields: [
      ...scalars.map(([field, type]) => ({ name: field, type })),
      ...children.map((child) => ({ name: `child_${child}`, type: ['null', record(types[child])] })),
    ],
  });
  return JSON.stringify(record(types[0]));
}

function json(types) {
  const definitions = types.map(({ name, scalars, children }) => {
    const properties = Object.fromEntries([
      ...scalars.map(([field, type]) => [field, { type }]),
      ...children.map((child) => [`child_${child}`, { $ref: `#/$defs/Type${child}` }]),
    ]);
    return [name, { type: 'object', required: ['field_0'], properties }];
  });
  return JSON.stringify({ $ref: '#/$defs/Type0', $defs: Object.fromEntries(definitions) });
}

export function schemaText(ending, count, isChanged) {
  if (ending === 'yaml') return dump(JSON.parse(schemaText('json', count, isChanged)));
  return { proto, avsc, json }[ending](outline(ending, count, isChanged));
}
