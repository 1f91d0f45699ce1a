import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const DEFAULT_CONFIG = 'readset.yaml';

/** The folder's `readset.yaml`, by either of YAML's endings. */
export function configIn(folder: string): string | undefined {
  return [DEFAULT_CONFIG, 'readset.yml'].map((name) => join(folder, name)).find((path) => existsSync(path));
}
