/** The declared entry that covers a media type: by its full name, then `text/*`, then the range of all types. */
export function bestMediaType<Entry>(
  entries: Entry[],
  nameOf: (entry: Entry) => string,
  mediaType: string,
): Entry | undefined {
  const essence = (name: string): string => name.replace(/;.*/s, '').trim().toLowerCase();
  const given = essence(mediaType);
  const [family] = given.split('/');
  const suffix = /\+[^+]*$/.exec(given)?.[0] ?? (given === 'application/json' ? '+json' : '');
  const spelt = (name: string): string => name.replace(/\s/g, '').toLowerCase();
  return (
    entries.find((entry) => spelt(nameOf(entry)) === spelt(mediaType)) ??
    [given, `${family}/*${suffix}`, `${family}/*`, '*/*']
      .map((name) => entries.find((entry) => essence(nameOf(entry)) === name))
      .find(Boolean)
  );
}
