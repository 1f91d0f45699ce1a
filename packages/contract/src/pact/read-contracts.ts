import { existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ConsumerContract } from '../consumer-contract';
import { parseJson } from '../parse-json';
import { readTextFile } from '../read-text-file';
import { ReadsetError } from '../readset-error';
import { unreadableFile } from '../unreadable-file';
import { keepSpellings } from './keep-spellings';
import { mergeContracts } from './merge-contracts';
import { parsePact } from './parse-pact';
import { type Provenance, provenanceOf } from './provenance';

export const DEFAULT_CONTRACTS = 'contracts';

/** It follows links, since a consumer whose folder was passed over would protect nothing. */
function pactFilesUnder(folder: string, visited = new Set<string>()): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    const path = join(folder, entry.name);
    if ((entry.isSymbolicLink() ? targetOf(path) : entry).isDirectory()) return pactFilesUnder(path, visited);
    return /\.json$/i.test(entry.name) ? [path] : [];
  });
}

function targetOf(link: string): Stats {
  try {
    return statSync(link);
  } catch (cause) {
    throw unreadableFile(`${link}, a link`, cause);
  }
}

/** The contracts in one Pact file, or in every `.json` file under a folder, merged. */
export function readContracts(
  path: string,
  check?: (file: string, provenance: Provenance) => void,
): ConsumerContract[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) {
    throw new ReadsetError(
      'bad-input',
      `${path}: there is no such folder of contracts. Run the consumer's tests first, or name another folder.`,
    );
  }
  if (existsSync(join(path, 'package.json'))) {
    throw new ReadsetError(
      'bad-input',
      `${path} has a package.json, so it is a project. Name its folder of contracts, such as ${join(path, DEFAULT_CONTRACTS)}.`,
    );
  }
  const files = found.isDirectory() ? pactFilesUnder(path).sort() : [path];
  return mergeContracts(
    files.map((file) => {
      const text = readTextFile(file);
      const document = parseJson(text, file);
      const provenance = provenanceOf(document);
      if (provenance) check?.(file, provenance);
      const contract = parsePact(document, file);
      keepSpellings(contract, text);
      return contract;
    }),
  );
}
