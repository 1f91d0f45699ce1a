import type { HttpRequest } from '@readset/contract';
import type { Api, Operation } from '@readset/schema';

export interface Operations {
  operation?: Operation;
  earlierOperation?: Operation;
  /** The URLs, without their host, at which the baseline served this request and the producer no longer does. */
  lostPaths: string[];
}

/** The operation that a request calls, now and in the baseline. */
export function operationsFor({ method, path }: HttpRequest, api: Api, earlierApi: Api | undefined): Operations {
  const [operation, earlierOperation] = [api, earlierApi].map((each) => each?.operationFor(method, path));
  if (!operation || !earlierOperation) return { operation, earlierOperation, lostPaths: [] };

  // A request whose operation is gone may still fit another's template, as `/orders/latest` fits `/orders/{id}`.
  const hasFallenThrough = !lists(api, earlierOperation) && lists(earlierApi, operation);
  if (hasFallenThrough) return { earlierOperation, lostPaths: [] };

  // A test may leave out the base path that the consumer is set up with.
  const fullPaths = lacksBase(path, earlierOperation) ? earlierOperation.basePaths.map((base) => base + path) : [path];
  const isServed = (fullPath: string): boolean => {
    const found = api.operationFor(method, fullPath);
    return found !== undefined && (!lacksBase(fullPath, found) || found.basePaths.includes(''));
  };
  return { operation, earlierOperation, lostPaths: fullPaths.filter((fullPath) => !isServed(fullPath)) };
}

function lists(api: Api | undefined, wanted: Operation): boolean {
  return api?.operations.some(({ channel }) => channel === wanted.channel) ?? false;
}

function lacksBase(path: string, { channel }: Operation): boolean {
  const segmentsIn = (text: string): number | undefined => text.match(/\/[^/]/g)?.length;
  return segmentsIn(path) === segmentsIn(channel);
}
