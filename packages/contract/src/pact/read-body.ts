import type { Body } from '../consumer-contract';
import { isJsonObject, type Json } from '../json';
import { bodyFrom, bodyFromText } from './body';
import { parseMediaType } from './media-type';

const V4_KEYS = new Set(['content', 'contentType', 'contentTypeHint', 'encoded']);

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text);
}

function fromBase64(base64: string, contentType: string | undefined): Body {
  return bodyFrom(Buffer.from(base64, 'base64'), contentType) ?? bodyFromText('', contentType);
}

function fromContent(content: Json, contentType: string | undefined): Body {
  if (typeof content === 'string') {
    const body = bodyFromText(content, contentType);
    // A JSON body that is one string is stored both with and without its quotes.
    if (body.kind === 'json' || content === '' || parseMediaType(contentType).family !== 'json') return body;
  }
  return { kind: 'json', ...(contentType !== undefined && { contentType }), value: content };
}

/** `statedType` is the content type that the headers or the metadata give. */
export function readBody(stored: Json | undefined, statedType: string | undefined, isV4: boolean): Body | undefined {
  if (stored === undefined) return undefined;
  if (isV4 && isJsonObject(stored) && ('content' in stored || Object.keys(stored).every((key) => V4_KEYS.has(key)))) {
    const { content, encoded } = stored;
    if (content === undefined) return undefined;
    const contentType = typeof stored.contentType === 'string' ? stored.contentType : statedType;
    const isEncoded = encoded === true || (typeof encoded === 'string' && encoded.toLowerCase() === 'base64');
    return isEncoded && typeof content === 'string'
      ? fromBase64(content, contentType)
      : fromContent(content, contentType);
  }
  // Before version 4, only the content type tells that a string is base64.
  const mayBeEncoded = ['binary', 'multipart'].includes(parseMediaType(statedType).family);
  return mayBeEncoded && typeof stored === 'string' && isBase64(stored)
    ? fromBase64(stored, statedType)
    : fromContent(stored, statedType);
}
