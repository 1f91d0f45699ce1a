import { ReadsetError } from '@readset/contract';

export interface AccessSettings {
  /** Lets its holder ask questions. It needs a `writeToken` beside it. */
  readToken?: string;
  /** Lets its holder do anything. Once it is set, every request needs a token. */
  writeToken?: string;
  /** Host names, beside loopback's, that a broker without tokens answers to, such as a local proxy's. */
  allowedHosts?: string[];
}

export function isLoopback(host: string): boolean {
  return /^(([\w-]+\.)*localhost\.?|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Refuses settings that would leave the broker open, or unusable. An empty token is an unset variable. */
export function checkAccessSettings(host: string, settings: AccessSettings): AccessSettings {
  const [readToken, writeToken] = [settings.readToken, settings.writeToken].map((token) => token?.trim() || undefined);
  if (/[^\x20-\x7e]/.test(`${readToken}${writeToken}`))
    throw new ReadsetError('usage', 'A token must be one line of ASCII characters.');
  if (readToken && !writeToken) {
    throw new ReadsetError('usage', 'With only a read token nobody could publish. Set READSET_WRITE_TOKEN too.');
  }
  if (readToken && readToken === writeToken) {
    throw new ReadsetError(
      'usage',
      'The read token is the same as the write token, so it could write. Make them differ.',
    );
  }
  if (!writeToken && !isLoopback(host)) {
    throw new ReadsetError(
      'usage',
      `The broker won't listen on ${host} without tokens, since anyone who can reach it could change its answers. Set READSET_WRITE_TOKEN and READSET_READ_TOKEN.`,
    );
  }
  return { readToken, writeToken, allowedHosts: settings.allowedHosts };
}
