import { pageUrls } from '@readset/contract';
import { canIDeploy } from '@readset/rules';
import { type Html, html } from '../markup/html';
import type { Visit } from '../page';
import { verdictOf } from '../parts/verdict';
import { chooseVersion } from './choose-version';

const COLOURS: Record<string, string> = { good: '#1a7f4b', bad: '#c0362c', wait: '#9a6200' };

/** The `can-i-deploy` answer as an image. It is shown on other sites, so it needs no stylesheet. */
export async function badge(visit: Visit): Promise<Html> {
  const { version, environment } = await chooseVersion(visit, pageUrls.badge);
  const answer = version && (await canIDeploy(visit.fleet, { versions: [version], environment }, visit.session.now));
  const { tone, word } = verdictOf(answer ?? { verdict: 'unknown' });
  const [label, value] = [`can deploy to ${environment}`, word.toLowerCase()];
  const [left, right] = [widthOf(label), widthOf(value)];
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img">
<title>${label}: ${value}</title>
<clipPath id="round"><rect width="100%" height="20" rx="4"/></clipPath>
<g clip-path="url(#round)"><rect width="${left}" height="20" fill="#3f4451"/><rect x="${left}" width="${right}" height="20" fill="${COLOURS[tone] ?? '#687080'}"/></g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="${left / 2}" y="14">${label}</text><text x="${left + right / 2}" y="14">${value}</text></g></svg>`;
}

function widthOf(text: string): number {
  return Math.round(text.length * 6.2) + 14;
}
