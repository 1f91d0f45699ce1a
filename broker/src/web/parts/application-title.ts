import { type Content, type Html, html } from '../markup/html';
import { urls } from '../markup/urls';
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
    ['Overview', urls.application(name, { environment })],
    ['Fields', urls.fields(name)],
    ['Graph', urls.home({ environment, around: name })],
  ];
  const offered = pages.filter(([page]) => produces || page !== 'Fields');
  return html`<header class="title"><h1>${name}</h1><p class="lede">${lede}</p>${tabs('Pages', offered, current)}</header>`;
}
