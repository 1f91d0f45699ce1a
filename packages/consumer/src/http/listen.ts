import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { ReadsetError } from '@readset/contract';

/** Starts a server, and returns its port. */
export async function listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const advice = 'Leave `port` out to get a free one.';
    throw new ReadsetError('usage', `Can't listen on ${host}:${port}: ${(cause as Error).message}. ${advice}`, {
      cause,
    });
  }
  return (server.address() as AddressInfo).port;
}
