/** Remembers a function's result for each key, which by default is its first argument. */
export function once(compute, keyOf = (first) => first) {
  const results = new Map();
  return (...args) => {
    const key = keyOf(...args);
    if (!results.has(key)) results.set(key, compute(...args));
    return results.get(key);
  };
}
