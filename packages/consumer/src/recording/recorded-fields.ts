import type { RecordedField } from '@readset/contract';
import type { FieldNode } from './field-node';

function fieldOf(node: FieldNode, maybe: RecordedField['maybe']): RecordedField {
  const field: RecordedField = { path: node.path };
  if (node.read !== undefined) field.read = node.read;
  if (maybe && (node.read === undefined || node.whole)) field.maybe = maybe;
  if (node.kinds.length > 0) field.kinds = node.kinds.toSorted();
  const values = node.values.length > 1 ? [...new Set(node.values)] : node.values;
  if (node.kinds.includes('string') && values.length > 0)
    field.symbols = values.filter((value) => typeof value === 'string').sort();
  if (values.length > 0 && !node.loose) field.exact = values;
  if (node.optional) field.optional = true;
  if (node.nullable) field.nullable = true;
  if (node.closed) field.closed = node.closed;
  return field;
}

/** Every field that is read or maybe read, in the order of their paths. */
export function recordedFields(root: FieldNode): RecordedField[] {
  const fields: RecordedField[] = [];
  const visit = (node: FieldNode, inherited: RecordedField['maybe']): void => {
    if (node.ignored) return;
    const maybe = node.whole ? node.maybe : ((node.inExample ? inherited : undefined) ?? node.maybe);
    if (node.read !== undefined || maybe) fields.push(fieldOf(node, maybe));
    for (const child of node.children.values()) visit(child, node.whole ? node.maybe : inherited);
  };
  visit(root, undefined);
  return fields.sort((a, b) => (a.path < b.path ? -1 : 1));
}
