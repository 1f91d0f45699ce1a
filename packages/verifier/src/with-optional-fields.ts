import type { Body, Matchable, Recording } from '@readset/contract';

/** A response or a message that also expects its optional fields. Their absence is the caller's to excuse. */
export function withOptionalFields<Part extends Matchable & { body?: Body }>(part: Part, recording?: Recording): Part {
  if (!recording?.whenPresent || part.body?.kind !== 'json') return part;
  const { body, rules } = recording.whenPresent;
  return {
    ...part,
    body: { ...part.body, value: body },
    rules: { ...part.rules, body: { ...rules, ...part.rules?.body } },
  };
}
