import { type Json, ReadsetError } from '@readset/contract';
import type { NoReply } from './exchange';
import type { Service } from './service';

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
  EPIPE: 'the connection was cut',
  ENOTFOUND: 'its host name is unknown',
  EAI_AGAIN: 'its host name could not be looked up',
  EPROTO: 'it does not speak HTTPS',
};

export function unreachable(
  service: Service,
  url: string,
  { error, connected }: NoReply,
  repeatable: boolean,
): ReadsetError {
  const cause = CAUSES[error.code ?? ''] ?? error.message;
  const next =
    connected && !repeatable
      ? 'It may have recorded the request; run the command again to be sure.'
      : `Check that it is running, and that ${service.urlSetting} names it.`;
  return new ReadsetError('unreachable', `Can't reach the ${service.noun} at ${url}: ${cause}. ${next}`, {
    cause: error,
  });
}

/** The service's own error where it gave one. Anything else came from a proxy or another server, and is not quoted. */
export function refusal(service: Service, url: string, status: number, body: Json | undefined): ReadsetError {
  const own = service.errorIn(status, body);
  if (own) return own;
  const said = `The server at ${url} answered with HTTP ${status}`;
  if (status === 401 || status === 403) {
    return new ReadsetError(status === 401 ? 'unauthorized' : 'forbidden', `${said}. Check ${service.tokenSetting}.`);
  }
  if (status === 413) return new ReadsetError('over-limit', `${said}: raise the proxy's limit on request size.`);
  if (status >= 500)
    return new ReadsetError('unreachable', `${said}. The ${service.noun} may be down; try again later.`);
  if (status >= 300 && status < 400) {
    return new ReadsetError(
      'unreachable',
      `${said}, a redirect. Give the ${service.noun}'s final URL, with https if it uses it.`,
    );
  }
  return new ReadsetError('unreachable', `${said}, but not as a ${service.kind} does. Check the URL and its path.`);
}
