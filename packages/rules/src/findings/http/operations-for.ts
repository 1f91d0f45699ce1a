import type { HttpInteraction } from '@readset/contract';
import type { Api, Operation } from '@readset/schema';
import type { Problem } from '../problem';
import { requestChannel } from './request-channel';

export interface Operations {
  operation?: Operation;
  earlierOperation?: Operation;
  problems: Problem[];
}

/** The operation that an interaction calls, now and in the baseline, and whether it is gone or has moved. */
export function operationsFor(interaction: HttpInteraction, api: Api, earlierApi: Api | undefined): Operations {
  const { request, response } = interaction;
  const [operation, earlierOperation] = [api, earlierApi].map((each) =>
    each?.operationFor(request.method, request.path),
  );
  if (operation && !earlierOperation) return { operation, problems: [] };
  // A request whose operation is gone may still fit another's template, as `/orders/latest` fits `/orders/{id}`.
  if (operation && earlierOperation && (lists(api, earlierOperation) || !lists(earlierApi, operation))) {
    return { operation, earlierOperation, problems: baseProblems(request.path, operation, earlierOperation) };
  }
  const expectsNone = !earlierOperation && (response.status === 404 || response.status === 405);
  const detail = `calls ${earlierOperation?.channel ?? requestChannel(interaction)}, but the producer has no such operation`;
  return { earlierOperation, problems: expectsNone ? [] : [{ rule: 'operation-missing', path: '', detail }] };
}

/** A test may leave out the base path that the consumer is set up with, which may then be any of the baseline's. */
function baseProblems(path: string, operation: Operation, earlier: Operation): Problem[] {
  if (!lacksBase(path, operation)) return [];
  const unnamed = (base: string): string => base.replace(/\{[^}]*\}/g, '{}');
  const kept = new Set(operation.basePaths.map(unnamed));
  const lost = (lacksBase(path, earlier) ? earlier.basePaths : ['']).filter((base) => !kept.has(unnamed(base)));
  if (lost.length === 0) return [];
  const bases = operation.basePaths.map((base) => base || '/').join(' and ');
  const detail = `may be set up to call ${lost.map((base) => base + path).join(' or ')}, but the producer's servers now have ${operation.channel} under ${bases}`;
  return [
    { rule: 'operation-missing', severity: 'risk', producersAlone: true, path: '', instance: 'base path', detail },
  ];
}

function lists(api: Api | undefined, wanted: Operation): boolean {
  return api?.operations.some(({ channel }) => channel === wanted.channel) ?? false;
}

function lacksBase(path: string, { channel }: Operation): boolean {
  const segmentsIn = (text: string): number | undefined => text.match(/\/[^/]/g)?.length;
  return segmentsIn(path) === segmentsIn(channel);
}
