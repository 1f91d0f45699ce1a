import type { SchemaSource } from '@readset/contract';
import type { Spot } from '../json-schema/files/spot';
import { TypeBuilder } from '../json-schema/model/type-builder';
import { SchemaGraph } from '../json-schema/schema-graph';
import { Validator } from '../json-schema/validator';
import type { Api, Operation } from './api';
import { checkVersion } from './check-version';
import { dereference } from './dereference';
import { type ApiContext, readOperation } from './read-operation';
import { Router } from './router';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

const MOST_SERVER_URLS = 200;

/** Lists the operations. Their schemas are read only when asked for. */
export function readApi(source: SchemaSource): Api {
  const graph = new SchemaGraph(source);
  const { main, files } = graph;
  checkVersion(main);
  const context: ApiContext = {
    graph,
    requestTypes: new TypeBuilder({ unrequired: 'unstated', hidden: 'readOnly' }),
    responseTypes: new TypeBuilder({ unrequired: 'unstated', hidden: 'writeOnly' }),
    validator: new Validator((property) => property.isMarked('readOnly')),
  };
  const router = new Router<Operation>();
  const paths = main.get('paths');
  const operations = (paths ? dereference(paths, files).members() : [])
    .filter(({ key }) => !key.startsWith('x-'))
    .flatMap((written) => {
      const item = dereference(written, files);
      const declared = [...new Set([...item.members(), ...written.members()])].filter(({ key }) => METHODS.has(key));
      return declared.map((entry) => {
        const [method, spot] = [entry.key.toUpperCase(), dereference(entry, files)];
        const servers = [spot, item, main]
          .map((holder) => holder.get('servers')?.members() ?? [])
          .find(({ length }) => length > 0);
        const pathValues = (path: string): Map<string, string> => router.match(method, path)?.values ?? new Map();
        const basePaths = servers ? [...new Set(servers.flatMap(basePathsOf))] : [''];
        const channel = `${method} ${written.key}`;
        const operation = readOperation({ channel, basePaths, spot, item, pathValues }, context);
        router.add(method, basePaths, written.key, operation);
        return operation;
      });
    });
  return { source, operations, operationFor: (method, path) => router.match(method.toUpperCase(), path)?.target };
}

/** A server's URL without its host, for each value of its variables. A variable with no list also stays a template. */
function basePathsOf(server: Spot): string[] {
  let urls = [server.text('url') ?? ''];
  for (const variable of server.get('variables')?.members() ?? []) {
    const name = `{${variable.key}}`;
    const listed = variable
      .get('enum')
      ?.members()
      .map(({ value }) => value) ?? [name];
    const values = [variable.get('default')?.value, ...listed].filter(
      (value) => typeof value === 'string' || typeof value === 'number',
    );
    const filled = urls.flatMap((url) => values.map((value) => url.split(name).join(String(value))));
    urls = [...new Set(filled)].slice(0, MOST_SERVER_URLS);
  }
  return urls.map((url) => url.replace(/^(?:[^/]*\/\/)?[^/]*|\/$/g, ''));
}
