import { lstatSync, readdirSync, statSync } from 'node:fs';
import { extname, join, relative, resolve, sep } from 'node:path';
import { type FormatName, limits, ReadsetError, readTextFile, type SchemaSource } from '@readset/contract';
import type { SchemaDisk } from './format';
import { formatOf } from './formats';
import { nearestFirst } from './nearest-first';

export interface SchemaFileOptions {
  /** The record or message, where the file has several. */
  type?: string;
  /** Folders or files that hold what the schema imports. */
  include?: string | string[];
  /** The project, which paths are relative to. By default the working directory. */
  root?: string;
  /** By default it follows from the file's name. */
  format?: FormatName;
}

const FORMAT_BY_ENDING: Record<string, FormatName> = {
  '.avsc': 'avro',
  '.proto': 'protobuf',
  '.json': 'json-schema',
  '.jsonc': 'json-schema',
  '.yaml': 'json-schema',
  '.yml': 'json-schema',
};

/** `record` is no JSON Schema type, so a `.json` file that declares one with `fields` is Avro. */
const AVRO_IN_JSON = [/"type"\s*:\s*"record"/, /"fields"\s*:\s*\[/];

/** Reads a schema file and every file that it needs. */
export function readSchemaSource(path: string, options: SchemaFileOptions = {}): SchemaSource {
  const root = resolve(options.root ?? '.');
  const inProject = (file: string): string => relative(root, resolve(root, file)).replaceAll(sep, '/') || '.';
  const main = inProject(path);
  const disk = diskAt(root, [options.include ?? []].flat().map(inProject).sort(nearestFirst(main)), inProject);
  const format = options.format ?? formatOfFile(main, disk);
  const files =
    format === 'openapi'
      ? (require('./openapi/gather-api') as typeof import('./openapi/gather-api')).gatherApi(main, disk)
      : formatOf(format).gather(main, disk);
  if (Object.keys(files).length > limits.filesPerSchema) {
    throw new ReadsetError('over-limit', `${main}: a schema may draw on at most ${limits.filesPerSchema} files.`);
  }
  return { format, main, files, ...(options.type !== undefined && { type: options.type }) };
}

function formatOfFile(file: string, disk: SchemaDisk): FormatName {
  const ending = extname(file).toLowerCase();
  if (ending === '.avdl' || ending === '.avpr') {
    const command = ending === '.avdl' ? `avro-tools idl2schemata ${file}` : 'the entries of its "types"';
    throw new ReadsetError(
      'bad-input',
      `${file}: Avro IDL and protocols are not read. Convert it to .avsc files, with ${command}.`,
    );
  }
  const text = disk.read(file);
  if (ending === '.json' && AVRO_IN_JSON.every((sign) => sign.test(text))) return 'avro';
  const format = FORMAT_BY_ENDING[ending];
  if (format) return format;
  throw new ReadsetError('bad-input', `${file}: a schema's name must end in .avsc, .proto, .json or .yaml.`);
}

function diskAt(root: string, include: string[], inProject: (file: string) => string): SchemaDisk {
  const stat = (path: string): ReturnType<typeof statSync> => statSync(resolve(root, path), { throwIfNoEntry: false });
  const missing = include.find((path) => !stat(path));
  if (missing) throw new ReadsetError('bad-input', `${missing}: there is no such file or folder to include.`);

  const texts = new Map<string, string>();
  const list = (path: string, ending: string): string[] => {
    if (!stat(path)?.isDirectory()) return stat(path) ? [path] : [];
    return readdirSync(resolve(root, path))
      .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
      .sort()
      .map((name) => inProject(join(path, name)))
      .flatMap((entry) =>
        entry.toLowerCase().endsWith(ending) || isRealFolder(root, entry) ? list(entry, ending) : [],
      );
  };
  return {
    include,
    list,
    isFile: (path) => stat(path)?.isFile() ?? false,
    read(path) {
      const text = texts.get(path) ?? readTextFile(resolve(root, path), path);
      texts.set(path, text);
      return text;
    },
  };
}

/** A linked folder is passed over, since it may lead back up. */
function isRealFolder(root: string, path: string): boolean {
  return lstatSync(resolve(root, path)).isDirectory();
}
