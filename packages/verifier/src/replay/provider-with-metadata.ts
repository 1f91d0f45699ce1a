import type { MessageProvider } from './replay-options';

/** The keys are Pact JS's, so that functions wrapped by its own `providerWithMetadata` work too. */
interface Enveloped {
  __pactMessageMetadata: Record<string, unknown>;
  message: unknown;
}

export interface Produced {
  content: unknown;
  metadata: Record<string, unknown>;
}

export function openEnvelope(returned: unknown): Produced {
  const { __pactMessageMetadata: metadata, message } = (returned ?? {}) as Partial<Enveloped>;
  return metadata ? { content: message, metadata } : { content: returned, metadata: {} };
}

/** Gives a function's messages their envelope, such as `{ key, headers }`. */
export function providerWithMetadata(provider: MessageProvider, metadata: Record<string, unknown>): MessageProvider {
  return async (request): Promise<Enveloped> => {
    const produced = openEnvelope(await provider(request));
    return { __pactMessageMetadata: { ...produced.metadata, ...metadata }, message: produced.content };
  };
}
