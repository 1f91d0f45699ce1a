import type { Offer } from '@readset/contract';
import { formatPlace, listFields, parseApi, parseSchema, pathOf, type Type } from '@readset/schema';
import type { OfferedField } from './comparison';

/** How many fields of shared types one payload lists again, at their further paths. */
const REPEATS = 5000;

export function offeredFields({ topics, openapi }: Offer): OfferedField[] {
  const messages = Object.entries(topics).flatMap(([channel, { schemas }]) =>
    schemas
      .map(parseSchema)
      .flatMap(({ root, name, source }) =>
        fieldsOf(root, channel, schemas.length > 1 ? (name ?? source.main) : undefined),
      ),
  );
  const responses = (openapi ? parseApi(openapi).operations : []).flatMap(({ channel, responses }) => {
    const bodies = new Set(responses.flatMap(({ body }) => body ?? []));
    return [...bodies].flatMap((body) => fieldsOf(body, channel));
  });
  const distinct = new Map(
    [...messages, ...responses].map((field) => [[field.channel, field.type, field.path, field.id].join('\n'), field]),
  );
  return [...distinct.values()];
}

function fieldsOf(root: Type, channel: string, type?: string): OfferedField[] {
  return listFields(root, REPEATS).map((listed) => ({
    id: listed.field.id,
    channel,
    type,
    path: pathOf(listed),
    keyPath: pathOf(listed, 'key'),
    label: listed.field.type.label,
    deprecated: listed.field.deprecated ?? false,
    schemaLocation: formatPlace(listed.field.place),
    number: listed.field.number,
  }));
}
