import { Option } from 'commander';
import { filled } from './value-parsers';

export interface DatabaseFlags {
  db: string;
}

export function databaseOption(): Option {
  return new Option('--db <file|url>', 'a SQLite file, or a postgres:// URL')
    .env('READSET_DB')
    .default('readset.sqlite')
    .argParser(filled);
}
