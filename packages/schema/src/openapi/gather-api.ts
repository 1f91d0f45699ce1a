import type { SchemaDisk } from '../format';
import { gatherFiles } from '../json-schema/files/gather-files';
import { SchemaFiles } from '../json-schema/files/schema-files';
import { checkVersion } from './check-version';

/** An OpenAPI file and every file that it refers to. */
export function gatherApi(main: string, disk: SchemaDisk): Record<string, string> {
  checkVersion(new SchemaFiles(new Map([[main, disk.read(main)]])).root(main));
  return gatherFiles(main, disk);
}
