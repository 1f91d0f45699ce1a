import type { Body } from '../consumer-contract';
import { bodyBytes, bodyFrom } from '../pact/body';
import { parseMediaType } from '../pact/media-type';

/** The parts of a multipart body by name, or by position where they have none. */
export function multipartParts(body: Body): Map<string, Body | undefined> {
  const text = `\r\n${bodyBytes(body).toString('latin1')}`;
  const boundary = parseMediaType(body.contentType).parameters.get('boundary') ?? /^\s*--(.+)/.exec(text)?.[1];
  const parts = text.split(`\r\n--${boundary}`).slice(1, -1);
  return new Map(
    parts.map((part, position) => {
      const headersEnd = part.indexOf('\r\n\r\n');
      const headers = part.slice(0, headersEnd);
      const name = /[; ]name="?([^";\r]*)/i.exec(headers)?.[1] ?? String(position);
      const contentType = /^content-type: *(.*)/im.exec(headers)?.[1];
      return [name, bodyFrom(Buffer.from(part.slice(headersEnd + 4), 'latin1'), contentType)];
    }),
  );
}
