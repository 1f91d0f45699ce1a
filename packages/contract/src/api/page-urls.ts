type Query = Record<string, string | undefined>;

function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export type Placing = { version?: string; environment?: string };

/** The broker's pages. They are relative to its root, so that it can sit under any path of a proxy. */
export const pageUrls = {
  home: (query?: { environment?: string; around?: string; q?: string }): string => withQuery('./', query),
  application: (name: string, query?: Placing): string =>
    withQuery(`ui/applications/${encodeURIComponent(name)}`, query),
  badge: (name: string, query?: Placing): string =>
    withQuery(`ui/applications/${encodeURIComponent(name)}/badge.svg`, query),
  fields: (producer: string): string => `ui/producers/${encodeURIComponent(producer)}/fields`,
  drop: (producer: string, query: { field?: string; channel?: string }): string =>
    withQuery(`ui/producers/${encodeURIComponent(producer)}/can-i-drop`, query),
};
