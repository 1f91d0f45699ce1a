import { type HttpResponse, matchResponse, namedEntry } from '@readset/contract';
import type { ApiResponse, Operation } from '@readset/schema';

/** The response that an interaction expects, as the operation lists it now and in the baseline. */
export interface Responses {
  status: number;
  offered?: ApiResponse;
  before?: ApiResponse;
  /** The status or the media type that the operation does not list. */
  unlisted?: string;
}

export function responsesFor(expected: HttpResponse, operation: Operation, earlier: Operation | undefined): Responses {
  const { status, headers, body } = expected;
  const mediaType = body && (namedEntry(headers, 'content-type')?.[0] ?? body.contentType);
  const [offered, found] = [operation, earlier].map((each) => each?.responseFor(statusIn(each, expected), mediaType));
  const before = typeof found === 'object' ? found : undefined;
  if (typeof offered !== 'object') {
    return { status, before, unlisted: offered === 'no-status' ? `status ${status}` : `${mediaType}` };
  }
  // Beside another success, `default` describes errors.
  const isLeftToDefault = status < 400 && offered.status === 'default' && before && before.status !== 'default';
  if (isLeftToDefault && operation.responses.some((other) => other.status.startsWith('2'))) {
    return { status, before, unlisted: `status ${status}` };
  }
  return { status, offered, before };
}

/** A matcher may allow other statuses than the example's. */
function statusIn({ responses }: Operation, { status, rules }: HttpResponse): number {
  const listed = responses.map((response) => Number(response.status)).filter(Number.isInteger);
  if (!rules?.status || listed.includes(status)) return status;
  const isAllowed = (other: number): boolean =>
    Math.trunc(other / 100) === Math.trunc(status / 100) &&
    matchResponse({ status, rules: { status: rules.status } }, { status: other }).length === 0;
  return listed.find(isAllowed) ?? status;
}
