import { unescape } from 'node:querystring';
import { ReadsetError } from '@readset/contract';

export interface Address {
  /** With no credentials, and no slash at the end. */
  url: string;
  authorization?: string;
}

/** Its errors never quote the text, which may hold a password. */
export function parseAddress(noun: string, text: string, token?: string): Address {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  // An unescaped `/`, `?` or `#` in a password leaves the rest of it, and the `@`, after the host.
  if (!url || !/^https?:$/.test(url.protocol) || `${url.pathname}${url.search}${url.hash}`.includes('@')) {
    throw new ReadsetError(
      'usage',
      `The ${noun}'s URL is not valid. Write it like http://127.0.0.1:9292, with any password percent-encoded.`,
    );
  }
  return {
    url: url.origin + url.pathname.replace(/\/+$/, ''),
    authorization: authorizationOf(noun, url, token?.trim()),
  };
}

function authorizationOf(noun: string, { username, password }: URL, token?: string): string | undefined {
  if (token && /[^\x20-\x7e]/.test(token)) {
    throw new ReadsetError(
      'usage',
      `The ${noun}'s token has a line break or a character outside ASCII. Copy it again.`,
    );
  }
  if (token) return `Bearer ${token}`;
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64')}`;
}
