import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage } from 'node:http';
import { watchingParse } from '../tracking/json-texts';

type GotResponse = IncomingMessage & { request?: { options?: { parseJson?: JSON['parse'] } } };

const CHANNEL = 'http.client.response.finish';

/** got keeps the `JSON.parse` that it found when it was loaded, so each of its requests is given the watching one. */
export function followGot(port: number): () => void {
  const onResponse = (message: unknown): void => {
    const { response } = message as { response: GotResponse };
    if (response.socket.remotePort !== port) return;
    response.once('end', () => {
      const options = response.request?.options;
      if (options?.parseJson?.toString().includes('[native code]'))
        options.parseJson = watchingParse(options.parseJson);
    });
  };
  subscribe(CHANNEL, onResponse);
  return () => unsubscribe(CHANNEL, onResponse);
}
