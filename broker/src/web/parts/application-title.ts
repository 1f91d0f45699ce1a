import { pageUrls } from '@readset/contract';
import { type Content, type Html, html } from '../markup/html';
import { tabs } from './tabs';

interface Heading {
  name: string;
  lede: Content;
  current: 'Overview' | 'Fields';
  environment?: string;
  /** A mere consumer has no fields to show. */
  produces?: boolean;
}

export function applicationTitle({ name, lede, current, environment, produces = true }: Heading): Html {
  const pages: [string, string][] = [
    ['Overview', pageUrls.application(name, { environment })],
    ['Fields', pageUrls.fields(name)],
    ['Graph', pageUrls.home({ environment, around: name })],
  ];
  const offered = pages.filter(([page]) => produces || page !== 'Fields');
  return html`<header class="title"><h1>${name}</h1><p class="lede">${lede}</p>${tabs('Pages', offered, current)}</header>`;
}
