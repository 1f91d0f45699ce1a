import { type Content, type Html, html } from '../markup/html';
import { urls } from '../markup/urls';
import { tabs } from './tabs';

interface Heading {
  name: string;
  lede: Content;
  current: 'Overview' | 'Fields';
  environment?: string;
}

export function applicationTitle({ name, lede, current, environment }: Heading): Html {
  const pages: [string, string][] = [
    ['Overview', urls.application(name, { environment })],
    ['Fields', urls.fields(name)],
    ['Graph', urls.home({ environment, around: name })],
  ];
  return html`<header class="title"><h1>${name}</h1><p class="lede">${lede}</p>${tabs('Pages', pages, current)}</header>`;
}
