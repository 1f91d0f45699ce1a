import { pageUrls } from '@readset/contract';
import { type Html, html } from '../markup/html';
import type { Page } from '../page';
import { STYLESHEET } from '../styles/stylesheet';

/** Three lines of a schema, of which two are read. */
export const LOGO = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
<rect width="24" height="24" rx="6" fill="#3b50ce"/>
<g stroke="#fff" stroke-width="2.4" stroke-linecap="round"><path d="M6.5 7h0m4.5 0h6.5M6.5 17h0m4.5 0h6.5"/><path d="M11 12h4" opacity=".45"/></g></svg>`;

/** `address` is the page's own path and query, from the broker's root. */
export function layout({ title, body, search }: Page, address: string): Html {
  const depth = (address.split('?')[0] ?? '').split('/').length - 2;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<base href="./${'../'.repeat(Math.max(depth, 0))}">
<title>${title} · Readset</title>
<link rel="stylesheet" href="ui/style.css?v=${STYLESHEET.hash}">
<link rel="icon" href="ui/icon.svg">
</head>
<body>
<a class="skip" href=".${address}#content">Skip to the content</a>
<header class="masthead"><div>
<a class="brand" href="${pageUrls.home()}">${LOGO}Readset</a>
<form role="search" action="${pageUrls.home()}">
${search?.environment && html`<input type="hidden" name="environment" value="${search.environment}">`}
<input type="search" name="q" value="${search?.q}" placeholder="Find an application or topic" aria-label="Find an application or topic">
</form>
</div></header>
<main id="content">${body}</main>
</body>
</html>`;
}
