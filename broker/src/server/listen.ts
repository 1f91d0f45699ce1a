import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ReadsetError } from '@readset/contract';

const DRAIN_MS = 10_000;
/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;
const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Stop what is using it, or choose another with --port',
  EACCES: 'the port needs more privileges. Choose one above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address. Check --host',
  ENOTFOUND: 'the host name is unknown. Check --host',
  ERR_SOCKET_BAD_PORT: 'a port is a whole number from 0 to 65535',
};

export interface Listening {
  url: string;
  /** Takes no new request, and resolves once those under way have been answered. */
  close(): Promise<void>;
}

export async function listen(listener: RequestListener, port: number, host: string): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  try {
    await once(server.listen(port, host.replace(/^\[(.*)\]$/, '$1')), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new ReadsetError('usage', `The broker can't listen on ${host}:${port}: ${CAUSES[code] ?? message}.`, {
      cause,
    });
  }
  const bound = server.address() as AddressInfo;
  const address = bound.address === '0.0.0.0' || bound.address === '::' ? '127.0.0.1' : bound.address;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`,
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
