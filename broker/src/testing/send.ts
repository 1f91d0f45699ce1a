import { type IncomingHttpHeaders, request } from 'node:http';

export interface Sent {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Unlike `fetch`, this sends any path and any header as given. */
export function send(url: string, path: string, { method = 'GET', headers, body }: Sent = {}) {
  const length =
    body === undefined ? {} : { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) };
  return new Promise<{ status: number; headers: IncomingHttpHeaders; text: string }>((resolve, reject) => {
    request(url, { path, method, headers: { ...length, ...headers } }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode!, headers: response.headers, text });
    })
      .on('error', reject)
      .end(body);
  });
}
