// Ways in which a new producer writes an order differently. Each changes the message in place.

/** Calls `change(holder, key)` for a path such as `customer.email`, and for each item of a list on the way. */
function at(value, [key, ...rest], change) {
  if (Array.isArray(value)) for (const item of value) at(item, [key, ...rest], change);
  else if (rest.length > 0) at(value[key], rest, change);
  else change(value, key);
}

const rewrite = (path, change) => (message) => at(message, path.split('.'), change);

export const omit = (path) => rewrite(path, (holder, key) => delete holder[key]);
export const convert = (path, to) => rewrite(path, (holder, key) => (holder[key] = to(holder[key])));
export const put = (path, value) => convert(path, () => value);
export const move = (path, name, to = (value) => value) =>
  rewrite(path, (holder, key) => {
    if (key in holder) holder[name] = to(holder[key]);
    delete holder[key];
  });
