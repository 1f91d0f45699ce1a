export const content = (schema) => ({ content: { 'application/json': { schema } } });
export const parameter = (where, name, required, rest) => ({
  in: where,
  name,
  required,
  schema: { type: 'string', ...rest },
});
export const movePath = (paths, from, to) => {
  paths[to] = paths[from];
  delete paths[from];
};
