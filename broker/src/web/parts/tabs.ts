import { type Html, html } from '../markup/html';

/** Links to the sibling pages of this one. */
export function tabs(label: string, choices: [name: string, url: string][], current: string): Html {
  const links = choices.map(
    ([name, url]) => html`<a href="${url}" aria-current="${name === current ? 'page' : 'false'}">${name}</a>`,
  );
  return html`<nav class="tabs" aria-label="${label}">${links}</nav>`;
}
