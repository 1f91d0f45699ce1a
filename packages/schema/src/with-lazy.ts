/** Gives `target` a member that is computed on first use. */
export function withLazy<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  compute: () => Target[Key],
): Target {
  return Object.defineProperty(target, key, {
    enumerable: true,
    configurable: true,
    get: () => Object.defineProperty(target, key, { value: compute() })[key],
  });
}
