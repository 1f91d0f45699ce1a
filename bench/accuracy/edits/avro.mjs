import assert from 'node:assert';

export const record = (name, fields) => ({ type: 'record', name, fields });
export const field = (name, type, rest) => ({ name, type, ...rest });

/** The named types of a schema, outermost first. */
function namedTypes(node) {
  if (typeof node !== 'object' || node === null) return [];
  return [...(node.fields || node.symbols ? [node] : []), ...Object.values(node).flatMap(namedTypes)];
}

const typeNamed = (root, name) => namedTypes(root).find((type) => name === undefined || type.name === name);

/** Calls `change(fields, index)` for a field such as `Item.sku`. A bare name is of the first record. */
export const edit = (path, change) => (root) => {
  const [name, owner] = path.split('.').reverse();
  const { fields } = typeNamed(root, owner);
  change(fields, fields.indexOf(fields.find((each) => each.name === name) ?? assert.fail(`The schema lacks ${path}`)));
};
export const set = (path, members) => edit(path, (fields, index) => Object.assign(fields[index], members));
export const retype = (path, to) => edit(path, (fields, index) => (fields[index].type = to(fields[index].type)));
export const remove = (path) => edit(path, (fields, index) => fields.splice(index, 1));
export const addAfter = (path, added) => edit(path, (fields, index) => fields.splice(index + 1, 0, added));
export const swapWithNext = (path) =>
  edit(path, (fields, index) => fields.splice(index, 2, fields[index + 1], fields[index]));
export const rename = (name, to) => (root) => (typeNamed(root, name).name = to);
export const symbols =
  (name, ...listed) =>
  (root) =>
    (typeNamed(root, name).symbols = listed);
