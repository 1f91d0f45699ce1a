import type { HttpRequest } from '@readset/contract';
import type { RequestCheck } from './api';
import { checkBody } from './check-body';
import { checkParameters } from './check-parameters';
import type { ApiContext, Declaration } from './read-operation';

export function checkRequest(request: HttpRequest, declaration: Declaration, context: ApiContext): RequestCheck {
  const parameters = checkParameters(request, declaration, context);
  const body = checkBody(request, declaration.spot, context);
  const parts = [...parameters.parts, ...body.parts];
  return {
    mismatches: [...parameters.mismatches, ...body.mismatches],
    parts,
    defaults: parameters.defaults,
    narrowingsSince(earlier) {
      if (!request.rules) return [];
      const { narrowings } = require('./narrowings') as typeof import('./narrowings');
      const before = new Map(earlier.parts.map((part) => [part.key, part]));
      return parts.flatMap((part) => narrowings(part, before.get(part.key), context.validator));
    },
  };
}
