/** Replaces a method, and returns the function that puts it back. */
export function patch<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  wrap: (original: Owner[Key]) => Owner[Key],
): () => void {
  const original = owner[key];
  const replacement = wrap(original);
  owner[key] = replacement;
  return () => {
    if (owner[key] === replacement) owner[key] = original;
  };
}
