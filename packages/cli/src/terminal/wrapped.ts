const NARROWEST = 40;

/** Breaks text at spaces. A word that is longer than a line, such as a path, stays whole. */
export function wrapped(text: string, columns: number): string[] {
  const width = Math.max(columns, NARROWEST);
  if (text.length <= width) return [text];
  return text.match(new RegExp(`[^ ].{0,${width - 1}}(?= |$)|[^ ]+`, 'gs')) ?? [];
}
