import type { Body } from '../consumer-contract';
import { type MediaType, parseMediaType } from './media-type';

export function bodyFamily(body: Body | undefined): MediaType['family'] {
  if (body?.kind === 'json') return 'json';
  if (body?.kind === 'text' && body.text.trimStart().startsWith('<?xml')) return 'xml';
  return parseMediaType(body?.contentType).family;
}
