import type { Spot } from '../json-schema/files/spot';

export function checkVersion(root: Spot): void {
  root
    .get('swagger')
    ?.refuse('this is Swagger 2, and only OpenAPI 3 is read; convert it, for example with swagger2openapi');
  root.get('asyncapi')?.refuse("this is AsyncAPI, not OpenAPI; name each message's schema under `topics` instead");
  const version = root.get('openapi') ?? root.refuse('this is not an OpenAPI file: it has no `openapi` version');
  const { value } = version;
  if (typeof value === 'object' || !/^3(\.|$)/.test(String(value))) version.refuse('only OpenAPI 3 is read');
}
