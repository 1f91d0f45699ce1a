// Ways in which a new producer writes an event differently. Each changes the message in place.

/**
 * Calls `change(holder, key)` for a path such as `customer.email`, for each item of a list on the way, and for each
 * value of a map at a `*`.
 */
function at(value, [key, ...rest], change) {
  if (value === undefined) return;
  if (Array.isArray(value)) for (const item of value) at(item, [key, ...rest], change);
  else if (key === '*') for (const each of Object.keys(value)) at(value, [each, ...rest], change);
  else if (rest.length > 0) at(value[key], rest, change);
  else change(value, key);
}

const rewrite = (path, change) => (message) => at(message, Array.isArray(path) ? path : path.split('.'), change);

export const both =
  (...edits) =>
  (target) =>
    edits.forEach((each) => each(target));
export const omit = (path) => rewrite(path, (holder, key) => delete holder[key]);
export const put = (path, value) => rewrite(path, (holder, key) => (holder[key] = value));
export const convert = (path, to) => rewrite(path, (holder, key) => key in holder && (holder[key] = to(holder[key])));
export const move = (path, name, to = (value) => value) =>
  rewrite(path, (holder, key) => {
    if (key in holder) holder[name] = to(holder[key]);
    delete holder[key];
  });
