import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../../..');

const FENCED = /^```(\w*)\n([\s\S]*?)^```$/gm;

const pagesIn = (folder: string) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : []));

export const PAGES = ['README.md', ...pagesIn('docs'), ...pagesIn('examples')];

export const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');

export const proseOf = (page: string) => textOf(page).replace(FENCED, '');

export interface Block {
  page: string;
  code: string;
}

export function blocksIn(language: string, pages = PAGES): Block[] {
  return pages.flatMap((page) =>
    [...textOf(page).matchAll(FENCED)].filter((match) => match[1] === language).map(([, , code]) => ({ page, code })),
  );
}

/** What follows each `readset` in a script, as far as a comment or the next command. */
export function commandsIn(script: string): string[] {
  return [...script.matchAll(/(?:^|npx |\| )readset ([a-z][^#\n|]*)/gm)].map(([, command]) => command.trim());
}
