import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCE_FILE = /(?<!\.d)\.([cm]?[jt]sx?|vue|svelte|astro)$/;
export const TEMPLATE_FILE = /\.(component\.html|ejs|hbs|handlebars|pug|njk|mustache|liquid)$/;
const TEST_FILE = /[._-](test|spec|cy|stories)\.\w+$|(^|\/)(__tests__|__mocks__|__fixtures__)\/|^(tests?|spec|e2e)\//;
const BUILD_OUTPUT = /(^|\/)(dist|build|out|coverage)($|\/)/;

/** `path` is relative to the project, and uses `/`. */
export function isTestFile(path: string): boolean {
  return TEST_FILE.test(path);
}

export function isBuildOutput(path: string): boolean {
  return BUILD_OUTPUT.test(path);
}

/** The source files and templates under a folder, in a fixed order. */
export function sourceFiles(folder: string, skipBuildOutput = true): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules' && !(skipBuildOutput && isBuildOutput(name)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourceFiles(path, false);
      return entry.isFile() && (SOURCE_FILE.test(path) || TEMPLATE_FILE.test(path)) ? path : [];
    });
}
