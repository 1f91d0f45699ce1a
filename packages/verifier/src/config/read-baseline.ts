import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { configIn, type Offer, ReadsetError } from '@readset/contract';
import { type EarlierProject, readAgainst } from './read-against';
import { readConfig } from './read-config';

/** What the producer of `today`, which `configPath` describes, offered in the folder or at the git ref `against`. */
export function readBaseline(against: string, configPath: string, today: Offer): Offer {
  const { producer } = today;
  return readAgainst(against, dirname(configPath), (earlier) => {
    const path = earlierConfig(earlier, configPath);
    const root = path ? dirname(path) : earlier.root;
    const { application, offer = { producer, topics: {} } } = readConfig(path ?? configPath, {
      root,
      shownAs: `${basename(configPath)} (against ${against})`,
      // The change that first adds the file is measured against those of its schemas that were there.
      mayLackFiles: !path && !earlier.isFolder,
    });
    if (application !== producer) {
      const described = application ?? 'no application';
      throw new ReadsetError('usage', `--against ${against} describes ${described}, but this is ${producer}.`);
    }
    const current = schemaFiles(today, dirname(configPath));
    const shared = schemaFiles(offer, root).find((file) => current.includes(file));
    if (shared === undefined || relative(root, dirname(configPath)) === '') return offer;
    throw new ReadsetError(
      'usage',
      `--against ${against} leads to today's own ${relative('.', shared)}, so no change to it would look new. ` +
        'Name a git ref, or a folder with its own copy of the schemas, and write their paths as relative ones.',
    );
  });
}

function earlierConfig(earlier: EarlierProject, configPath: string): string | undefined {
  // A folder may be a copy of the project, or of a repository that holds it.
  const nested = relative('.', configPath);
  const path =
    (earlier.isFolder && !nested.startsWith('..') && earlier.pathOf(nested)) || earlier.pathOf(basename(configPath));
  return path ? join(earlier.root, path) : configIn(earlier.root);
}

function schemaFiles({ topics, openapi }: Offer, root: string): string[] {
  const sources = [...Object.values(topics).flatMap(({ schemas }) => schemas), ...(openapi ? [openapi] : [])];
  return sources.map(({ main }) => realpathSync(resolve(root, main)));
}
