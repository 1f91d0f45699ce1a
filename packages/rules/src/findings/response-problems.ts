import { type HttpInteraction, type HttpResponse, matchResponse, namedEntry } from '@readset/contract';
import type { ApiResponse, Operation } from '@readset/schema';
import { isNeeded, type Need } from './need';
import type { Problem } from './problem';

interface Responses {
  /** The response that the interaction expects, where the operation still has it. */
  offered?: ApiResponse;
  before?: ApiResponse;
  problems: Problem[];
}

/** Finds the expected response in an operation and in the baseline's, and says what of it is missing, fields aside. */
export function responseProblems(
  { response }: HttpInteraction,
  need: Need,
  operation: Operation,
  earlier: Operation | undefined,
): Responses {
  const { status, headers = {}, body } = response;
  const mediaType = body && (namedEntry(headers, 'content-type')?.[0] ?? body.contentType);
  const offered = operation.responseFor(statusIn(operation, response), mediaType);
  const found = earlier?.responseFor(statusIn(earlier, response), mediaType);
  const before = typeof found === 'object' ? found : undefined;
  const missing = (what: string, weight?: Partial<Problem>): Problem => ({
    rule: 'response-missing',
    path: '',
    instance: what,
    detail: `expects ${what} from ${operation.channel}, but the producer does not list it`,
    ...weight,
  });

  if (typeof offered === 'string') {
    // Error responses often go undocumented.
    const severity = status >= 400 && !before ? 'risk' : 'break';
    return { problems: [missing(offered === 'no-status' ? `status ${status}` : `${mediaType}`, { severity })] };
  }
  if (!before) return { offered, problems: [] };
  // Beside another success, `default` describes errors.
  const isLeftToDefault = status < 400 && offered.status === 'default' && before.status !== 'default';
  if (isLeftToDefault && operation.responses.some((other) => other.status.startsWith('2'))) {
    return { problems: [missing(`status ${status}`)] };
  }

  const problems = Object.keys(headers)
    .filter((name) => before.headers.includes(name.toLowerCase()) && !offered.headers.includes(name.toLowerCase()))
    .map((name) => missing(`the header ${name}`));
  if (before.body && !offered.body) {
    if (needsFields(need)) problems.push(missing('a body'));
    else if (body && isNeeded(need)) problems.push(missing('a body', { severity: 'risk', producersAlone: true }));
  }
  return { offered, before, problems };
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

export function needsFields({ children }: Need): boolean {
  return [...children.values()].some(isNeeded);
}
