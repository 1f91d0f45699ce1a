import type { Reply } from './endpoint';

const CONFLICT = 409;

/** Pact's clients show `error` for some statuses and `errors` for others. Of a conflict, Pact JVM shows only notices. */
export function errorReply(status: number, text: string): Reply {
  const notices = status === CONFLICT ? [{ type: 'error', level: 'error', text }] : undefined;
  return { status, body: { error: text, errors: { request: [text] }, notices } };
}
