import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ReadsetError } from '@readset/contract';
import { type AccessSettings, isLoopback } from './access-settings';
import type { Access } from './face';

/** Throws unless the request may do what it asks. */
export type Guard = (request: IncomingMessage, needed: Access) => void;

export function accessGuard({ readToken, writeToken, allowedHosts = [] }: AccessSettings): Guard {
  const checkCaller = writeToken ? tokenCheck(writeToken, readToken) : hostCheck(allowedHosts);
  return (request, needed) => {
    checkCaller(request, needed);
    // A browser attaches remembered credentials to another site's requests too.
    const { origin, host } = request.headers;
    if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
      throw new ReadsetError('forbidden', 'The broker does not answer pages from another origin.');
    }
  };
}

/** Without tokens, a page could reach loopback through a host name of its own. */
function hostCheck(allowedHosts: string[]): Guard {
  const nameOf = (host: string): string => host.trim().toLowerCase().replace(/:\d+$/, '');
  const allowed = new Set(allowedHosts.map(nameOf));
  return ({ headers: { host = 'localhost' } }) => {
    const name = nameOf(host);
    if (isLoopback(name) || allowed.has(name)) return;
    throw new ReadsetError(
      'forbidden',
      'A broker without tokens answers only to localhost. Give it tokens, or name this host in READSET_ALLOWED_HOSTS.',
    );
  };
}

function tokenCheck(writeToken: string, readToken = writeToken): Guard {
  const [write, read] = [digest(writeToken), digest(readToken)];
  return ({ headers: { authorization = '' } }, needed) => {
    if (needed === 'none') return;
    const token = tokenIn(authorization);
    const offered = digest(token);
    if (timingSafeEqual(offered, write)) return;
    if (!timingSafeEqual(offered, read)) {
      const why = token ? "does not know the request's token" : 'needs a token';
      throw new ReadsetError(
        'unauthorized',
        `The broker ${why}. Set READSET_BROKER_TOKEN, or give the token as the password.`,
      );
    }
    if (needed === 'write')
      throw new ReadsetError('forbidden', 'This needs the write token, and was given the read token.');
  };
}

/** Digests have one length, so comparing them tells nothing of a token's. */
function digest(token: string): Buffer {
  return hash('sha256', token, 'buffer');
}

/** In Basic the token is the password, under any user name, or the user name when there is no password. */
function tokenIn(authorization: string): string {
  const [, scheme, credentials] = /^(bearer|basic) +(\S.*)$/i.exec(authorization) ?? [];
  if (!credentials) return '';
  if (scheme?.toLowerCase() === 'bearer') return credentials;
  const pair = Buffer.from(credentials, 'base64').toString();
  const colon = pair.indexOf(':');
  return pair.slice(colon + 1) || pair.slice(0, colon);
}
