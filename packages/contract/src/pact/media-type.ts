export interface MediaType {
  /** Such as `application/json`, in lower case. */
  essence: string;
  parameters: Map<string, string>;
  family: 'json' | 'xml' | 'form' | 'multipart' | 'text' | 'binary' | 'unstated';
}

const FAMILIES: [RegExp, MediaType['family']][] = [
  [/^$/, 'unstated'],
  [/[/+](x-)?json$|\/json-rpc$|\/x-amz-json-/, 'json'],
  [/[/+]xml$/, 'xml'],
  [/\/x-www-form-urlencoded$/, 'form'],
  [/^multipart\//, 'multipart'],
  [/^text\/|[/+](x-)?(javascript|yaml|ndjson|jsonl|graphql|csv|jwt|sql)$/, 'text'],
];

export function parseMediaType(contentType: string = ''): MediaType {
  const [head = '', ...rest] = contentType.split(';');
  const essence = head.trim().toLowerCase();
  const parameters = new Map<string, string>();
  for (const parameter of rest) {
    const [name = '', ...value] = parameter.split('=');
    if (value.length > 0) parameters.set(name.trim().toLowerCase(), value.join('=').trim().replace(/^"|"$/g, ''));
  }
  return { essence, parameters, family: FAMILIES.find(([pattern]) => pattern.test(essence))?.[1] ?? 'binary' };
}
