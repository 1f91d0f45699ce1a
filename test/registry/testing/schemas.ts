/** Fields are written `name`, which is a string, or `name=default`. */
export function record(name: string, ...fields: (string | object)[]) {
  const fieldOf = (field: string | object) => {
    if (typeof field === 'object') return field;
    const [fieldName, value] = field.split('=');
    return { name: fieldName, type: 'string', default: value };
  };
  return { type: 'record', name, namespace: 'shop', fields: fields.map(fieldOf) };
}

export const avro = (...fields: (string | object)[]) => ({ schema: JSON.stringify(record('Order', ...fields)) });
export const proto = (body: string) => ({ schemaType: 'PROTOBUF', schema: `syntax = "proto3"; package shop; ${body}` });
export const json = (schema: object) => ({ schemaType: 'JSON', schema: JSON.stringify(schema) });
export const reference = (name: string, subject = name, version = 1) => ({ name, subject, version });

export const MONEY_PROTO =
  'syntax = "proto3";\npackage common;\nmessage Money { int32 units = 1; string currency = 2; }';
export const ORDER_PROTO = `syntax = "proto3";
package shop;
import "common/money.proto";
// What checkout writes.
message Order {
  string id = 1;
  common.Money total = 2;
  map<string, int32> counts = 3;
  optional string coupon = 4;
  oneof payer { string card = 5; string wallet = 6; }
}`;
