/** A header's values as one line. */
export function headerValue(name: string, values: string[]): string {
  return values.join(/^cookie$/i.test(name) ? '; ' : ', ');
}
