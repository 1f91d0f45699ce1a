import type { Operation } from '@readset/schema';
import type { Problem } from '../problem';

/** Code that takes any success for the usual one fails on a new one with no body. `tested` has its tests' statuses. */
export function emptySuccessProblems(operation: Operation, earlier: Operation, tested: Set<number>): Problem[] {
  const isNew = (status: string): boolean => earlier.responses.every((response) => response.status !== status);
  return operation.responses
    .filter(
      ({ status, mediaType }) => /^2\d\d$/.test(status) && !mediaType && isNew(status) && !tested.has(Number(status)),
    )
    .map(({ status, place }) => ({
      rule: 'values-widened',
      severity: 'risk',
      producersAlone: true,
      path: '',
      place,
      instance: `status ${status}`,
      detail: `reads the body of ${operation.channel}, which may now answer ${status} with none`,
    }));
}
