/** The segments of a URL's path that say which resource it is, and so neither ids nor prefixes such as `/api/v1`. */
export function pathWords(url: string): string[] {
  const path = url.replace(/^\w+:\/\/[^/]*|[?#].*/gs, '');
  return path.split('/').filter((segment) => /^[a-z][a-z_-]*$/i.test(segment) && segment !== 'api');
}
