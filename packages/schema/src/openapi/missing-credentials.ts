import type { HttpRequest } from '@readset/contract';
import type { Spot } from '../json-schema/files/spot';
import type { SchemaGraph } from '../json-schema/schema-graph';
import { dereference } from './dereference';
import { cookieValues, headerValues } from './header-values';

/** After https://spec.openapis.org/oas/v3.1.0#security-requirement-object. */
export function missingCredentials(request: HttpRequest, operation: Spot, { main, files }: SchemaGraph): string[][] {
  const schemes = main.get('components')?.get('securitySchemes');
  const requirements = (operation.get('security') ?? main.get('security'))?.members() ?? [];
  if (requirements.length === 0) return [[]];
  return requirements.map((requirement) =>
    requirement.members().flatMap(({ key }) => {
      const scheme = schemes?.get(key);
      return scheme ? missingFor(dereference(scheme, files), request) : [`the credential ${key}`];
    }),
  );
}

function missingFor(scheme: Spot, request: HttpRequest): string[] {
  const type = scheme.text('type');
  if (type === 'mutualTLS') return ['a client certificate'];
  if (type !== 'apiKey') {
    // OAuth 2 and OpenID Connect send bearer tokens.
    const name = (scheme.text('scheme') ?? 'bearer').toLowerCase();
    const isSent = headerValues(request, 'authorization').some((value) => value.toLowerCase().startsWith(name));
    return isSent ? [] : [`${name} authorization`];
  }
  const [name, place] = [scheme.text('name') ?? '', scheme.text('in')];
  if (place === 'query') return Object.hasOwn(request.query ?? {}, name) ? [] : [`the query parameter ${name}`];
  if (place === 'cookie') return cookieValues(request, name).length > 0 ? [] : [`the cookie ${name}`];
  return headerValues(request, name).length > 0 ? [] : [`the header ${name.toLowerCase()}`];
}
