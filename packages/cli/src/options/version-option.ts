import { Option } from 'commander';
import { filled } from './value-parsers';

/** Whoever has typed `publish --version V` types it on the next line too. */
export function versionOption(): Option {
  return new Option('--version <version>', 'the same as app@version').argParser(filled);
}
