/** Some names of which each waits for the next, and the last for the first. */
export function findCycle(waitsFor: Map<string, string[]>): string[] | undefined {
  const seen = new Set<string>();
  function search(names: string[], path: string[]): string[] | undefined {
    for (const name of names) {
      if (path.includes(name)) return path.slice(path.indexOf(name));
      if (seen.has(name)) continue;
      seen.add(name);
      const cycle = search(waitsFor.get(name)?.filter((next) => next !== name) ?? [], [...path, name]);
      if (cycle) return cycle;
    }
    return undefined;
  }
  return search([...waitsFor.keys()], []);
}
