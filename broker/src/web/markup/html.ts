/** Markup that only `html` can make, so that any other value in a page is text. */
class Html {
  constructor(readonly markup: string) {}
}

export type { Html };

export type Content = Html | string | number | false | undefined | readonly Content[];

const SPECIAL = /[&<>"']/g;

/** Escapes every value, for text or for a quoted attribute. `false` and `undefined` leave nothing. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Html {
  let markup = literals[0] ?? '';
  for (let index = 0; index < values.length; index++) markup += markupOf(values[index]) + literals[index + 1];
  return new Html(markup);
}

function markupOf(value: Content): string {
  if (value instanceof Html) return value.markup;
  if (value === false || value === undefined) return '';
  if (typeof value === 'object') return value.reduce<string>((markup, each) => markup + markupOf(each), '');
  return String(value).replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
}
