import { counted, nearestNames } from '@readset/contract';
import type { Resident } from '@readset/rules';
import { html } from '../markup/html';
import type { Page } from '../page';
import { applicationList } from './application-list';

/** The applications whose name, or one of whose topics, has the text; failing that, those with the nearest names. */
export function searchResults(all: Resident[], q: string, environment: string): Page {
  const namesOf = ({ application, writes, versions }: Resident): string[] => [
    application,
    ...writes,
    ...versions.flatMap(({ contracts }) => contracts.flatMap(({ topics }) => topics)),
  ];
  const wanted = q.toLowerCase();
  const found = all.filter((resident) => namesOf(resident).some((name) => name.toLowerCase().includes(wanted)));
  const nearest = (): Resident[] =>
    nearestNames(
      q,
      all.map(({ application }) => application),
    ).flatMap((name) => all.filter(({ application }) => application === name));
  const lede =
    found.length > 0
      ? `${counted(found.length, 'application')} by that name, or on a topic by that name.`
      : 'No application or topic has that in its name. These are the nearest.';
  const body = html`<header class="title"><p class="eyebrow">Search</p><h1>${q}</h1><p class="lede">${lede}</p></header>
<section>${applicationList(all, environment, found.length > 0 ? found : nearest())}</section>`;
  return { title: `Search for ${q}`, body, search: { q, environment } };
}
