import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { type Offer, ReadsetError } from '@readset/contract';
import { readAgainst } from './read-against';
import { DEFAULT_CONFIG, readConfig } from './read-config';

/** What the producer offered in the folder or at the git ref `against`. */
export function readBaseline(against: string, configPath: string, producer: string): Offer {
  const name = basename(configPath);
  const { offer } = readAgainst(against, dirname(configPath), (root) => {
    // A folder may be a copy of the project, or of a repository that holds it.
    const nested = relative('.', configPath);
    const names = root === against && !nested.startsWith('..') ? [nested, name] : [name];
    const earlier = [...names, DEFAULT_CONFIG].map((each) => join(root, each)).find((path) => existsSync(path));
    const shownAs = `${name} (against ${against})`;
    // The change that first adds the file is measured against the schemas as they were.
    return earlier ? readConfig(earlier, { shownAs }) : readConfig(configPath, { root, shownAs });
  });
  if (offer?.producer === producer) return offer;
  const described = offer ? `the producer ${offer.producer}` : 'no producer';
  throw new ReadsetError('usage', `--against ${against} describes ${described}, but this is ${producer}.`);
}
