const DATE = String.raw`\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`[0-2]\d:[0-5]\d:[0-6]\d(\.\d+)?([Zz]|[+-]\d\d(:?\d\d)?)?`;
const HEX = '[0-9a-fA-F]';

export interface StringFormat {
  /** Loose enough to pass whatever a strict validator would. */
  pattern: string;
  sample: string;
  /** A reader parses such a value, so that another format in its place is misread. */
  fixesMeaning?: true;
}

/** Any other `format` is only a comment. */
export const STRING_FORMATS: ReadonlyMap<string, StringFormat> = new Map<string, StringFormat>([
  ['date', { pattern: `^${DATE}$`, sample: '2000-01-01', fixesMeaning: true }],
  ['date-time', { pattern: `^${DATE}[Tt ]${TIME}$`, sample: '2000-01-01T00:00:00Z', fixesMeaning: true }],
  ['time', { pattern: `^${TIME}$`, sample: '00:00:00Z', fixesMeaning: true }],
  ['duration', { pattern: '^P[0-9YMWDTHS.,]+$', sample: 'PT0S', fixesMeaning: true }],
  [
    'uuid',
    {
      pattern: `^(urn:uuid:)?${HEX}{8}(-${HEX}{4}){3}-${HEX}{12}$`,
      sample: '00000000-0000-4000-8000-000000000000',
      fixesMeaning: true,
    },
  ],
  ['byte', { pattern: String.raw`^[A-Za-z0-9+/_\r\n-]*={0,2}$`, sample: '', fixesMeaning: true }],
  ['email', { pattern: '^.+@[^@ ]+$', sample: 'a@example.com' }],
  ['uri', { pattern: '^[A-Za-z][A-Za-z0-9+.-]*:[^ ]*$', sample: 'https://example.com' }],
  ['hostname', { pattern: '^[A-Za-z0-9][A-Za-z0-9.-]*$', sample: 'example.com' }],
  ['ipv4', { pattern: String.raw`^\d{1,3}(\.\d{1,3}){3}$`, sample: '192.0.2.1' }],
  ['ipv6', { pattern: '^[0-9a-fA-F]*:[0-9a-fA-F:.]+$', sample: '::1' }],
]);
