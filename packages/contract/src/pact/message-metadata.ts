import type { JsonObject } from '../json';

/** Pact has no place for a topic, so each library's users have settled on a metadata key of their own. */
export const TOPIC_KEY = /^(kafka[_.-]?(received)?)?topic([_-]?name)?$/i;
export const CONTENT_TYPE_KEY = /^content[_-]?type$/i;

export function metadataText(metadata: JsonObject | undefined, key: RegExp): string | undefined {
  for (const [name, value] of Object.entries(metadata ?? {})) {
    if (key.test(name) && typeof value === 'string' && value !== '') return value;
  }
  return undefined;
}
