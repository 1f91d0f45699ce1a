import type { IncomingHttpHeaders } from 'node:http';
import { ReadsetError } from '@readset/contract';

/** The broker's URL as the caller knows it. These headers only shape links for whoever sent them, so they need no trust. */
export function publicRoot(headers: IncomingHttpHeaders): string {
  const first = (name: string): string => (String(headers[name] ?? '').split(',')[0] ?? '').trim();
  const forwarded = (key: string): string =>
    new RegExp(`(?:^|;) *${key}="?([^";]+)`, 'i').exec(first('forwarded'))?.[1] ?? first(`x-forwarded-${key}`);
  const scheme = forwarded('proto').toLowerCase() === 'https' ? 'https' : 'http';
  const origin = `${scheme}://${forwarded('host') || headers.host || 'localhost'}`;
  if (!URL.canParse(origin)) throw new ReadsetError('bad-input', "The request's host is not a host name.");
  const root = new URL(origin);
  root.port ||= first('x-forwarded-port');
  root.pathname = first('x-forwarded-prefix');
  return `${root.origin}${root.pathname.replace(/\/$/, '')}`;
}
