import { bodyBytes, isJsonObject, type Json, jsonIn } from '@readset/contract';
import { openEnvelope, type Produced } from './provider-with-metadata';
import type { ReplayContext } from './replay-context';
import type { MessageRequest } from './replay-options';
import { withinTime } from './within-time';

/** Pact's way for a producer in any language: the body is the message, and a header holds its metadata. */
async function fetchMessage(url: URL, request: MessageRequest, { connection }: ReplayContext): Promise<Produced> {
  const { body, headers } = await connection.post(url, request as unknown as Json);
  const metadata = jsonIn(Buffer.from(headers?.['pact-message-metadata']?.[0] ?? 'e30=', 'base64').toString());
  if (!isJsonObject(metadata)) throw new Error('its Pact-Message-Metadata header is not a JSON object in base64');
  return { content: body?.kind === 'json' ? body.value : body && bodyBytes(body), metadata };
}

/** Undefined where nothing produces the message. */
export function messageProviderFor(
  request: MessageRequest,
  context: ReplayContext,
): (() => Promise<Produced>) | undefined {
  const { messageProviders, messageUrl, timeoutMs } = context.settings;
  const provider = messageProviders.get(request.description);
  if (provider) return async () => openEnvelope(await withinTime(timeoutMs, () => provider(request)));
  return messageUrl && (() => fetchMessage(messageUrl, request, context));
}
