import { both } from './rewrite.mjs';

export const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
export const string = (rest) => ({ type: 'string', ...rest });
export const integer = (rest) => ({ type: 'integer', ...rest });

/** Calls `change(parent, name)` for the property at a path, which may start with the name of a definition. */
export const edit = (path, change) => (root) => {
  const steps = path.split('.');
  const name = steps.pop();
  change(
    steps.reduce(({ $defs, properties }, step) => $defs?.[step] ?? properties[step].items ?? properties[step], root),
    name,
  );
};
export const set = (path, type) => edit(path, ({ properties }, name) => (properties[name] = type));
export const add = (path, type) =>
  both(
    set(path, type),
    edit(path, ({ required }, name) => required.push(name)),
  );
export const loosen = (path) =>
  edit(path, (parent, name) => (parent.required = parent.required.filter((key) => key !== name)));
export const remove = (path) =>
  both(
    loosen(path),
    edit(path, ({ properties }, name) => delete properties[name]),
  );
