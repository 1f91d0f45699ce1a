/** A name on one line of this many characters, or else on two. Names often share a start, so it is the middle that goes. */
export function labelLines(name: string, characters: number): string[] {
  if (name.length <= characters) return [name];
  if (name.length > 2 * characters) return [name.slice(0, characters), `…${name.slice(1 - characters)}`];
  const afterSeparator = /^.*[-_./ ]/.exec(name.slice(0, characters))?.[0].length ?? 0;
  const cut = name.length - afterSeparator <= characters ? afterSeparator : characters;
  return [name.slice(0, cut), name.slice(cut)];
}
