import { pageUrls } from '@readset/contract';
import type { Failure } from '../server/face';
import { html } from './markup/html';
import { Misspelling } from './misspelling';
import type { Page } from './page';

const TITLES: Record<number, string> = {
  401: 'This broker needs a token',
  403: 'Not allowed',
  404: 'Not found',
  500: 'Something went wrong',
  503: 'The database is unavailable',
};

const SIGN_IN = 'Reload the page, and give the read token as the password. Any user name will do.';

export function failurePage({ status, message, error }: Failure): Page {
  const title = TITLES[status] ?? 'That request can’t be answered';
  const suggestions = error instanceof Misspelling ? error.suggestions : [];
  const body = html`<header class="title"><p class="eyebrow">Error ${status}</p><h1>${title}</h1>
<p class="lede">${status === 401 ? SIGN_IN : message}</p></header>
${
  suggestions.length > 0 &&
  html`<section><h2>Did you mean</h2>
<ul class="choices">${suggestions.map(({ name, url }) => html`<li><a href="${url}">${name}</a></li>`)}</ul></section>`
}
<p class="after"><a href="${pageUrls.home()}">See all applications</a></p>`;
  return { title, body };
}
