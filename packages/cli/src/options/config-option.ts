import { Option } from 'commander';
import { filled } from './value-parsers';

export function configOption(): Option {
  return new Option('--config <file>', 'what this application produces (default: readset.yaml)').argParser(filled);
}
