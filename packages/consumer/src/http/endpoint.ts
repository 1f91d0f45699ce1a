import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout } from 'node:timers';
import type { Settings } from '../contract-options';
import { followGot } from './follow-got';
import { listen } from './listen';

/**
 * Each test gets a port of its own, so that no cache or stray request reaches the next. A new connection costs more
 * than the rest of a test, though, so past this many in one file, tests that follow each other share a port.
 */
const FRESH_PORTS = 50;
const IDLE_MS = 100;

let opened = 0;
let spare: Endpoint | undefined;

function serverFor({ tls }: Settings, listener: RequestListener): Server {
  if (!tls) return createServer(listener);
  const { selfSignedCertificate } = require('./self-signed-certificate') as typeof import('./self-signed-certificate');
  const https = require('node:https') as typeof import('node:https');
  return https.createServer(tls === true ? selfSignedCertificate() : tls, listener);
}

/** A listening port, which one test at a time answers on. It keeps no process alive. */
export class Endpoint {
  url = '';
  port = 0;
  private listener?: RequestListener;
  private readonly server: Server;
  private unfollow?: () => void;
  private idle?: NodeJS.Timeout;

  private constructor(
    settings: Settings,
    private readonly shareable: boolean,
  ) {
    this.server = serverFor(settings, (request, response) =>
      this.listener ? this.listener(request, response) : request.destroy(),
    );
  }

  static async open(settings: Settings, listener: RequestListener): Promise<Endpoint> {
    const { port, host = '127.0.0.1', tls } = settings;
    const shareable = ++opened > FRESH_PORTS && !port && !settings.host && !tls;
    const endpoint = (shareable && spare) || new Endpoint(settings, shareable);
    endpoint.listener = listener;
    if (endpoint === spare) spare = undefined;
    else {
      endpoint.port = await listen(endpoint.server, port, host);
      endpoint.url = `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${endpoint.port}`;
      endpoint.unfollow = followGot(endpoint.port);
      endpoint.server.unref().on('connection', (socket) => socket.unref());
    }
    return endpoint;
  }

  release(): void {
    this.listener = undefined;
    if (!this.shareable || spare) return this.close();
    // oxlint-disable-next-line typescript/no-this-alias
    spare = this;
    this.idle = this.idle?.refresh() ?? setTimeout(() => spare === this && this.close(), IDLE_MS).unref();
  }

  private close(): void {
    if (spare === this) spare = undefined;
    this.unfollow?.();
    this.server.close();
    this.server.closeAllConnections();
  }
}
