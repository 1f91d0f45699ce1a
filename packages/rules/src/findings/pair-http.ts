import type { HttpInteraction, HttpRequest, SchemaSource } from '@readset/contract';
import { type Api, type ApiResponse, type Operation, parseApi } from '@readset/schema';
import { isNeeded } from './need';
import type { Pairing } from './pairing';
import type { Problem } from './problem';
import { noteShown, readsOf, type Shown } from './reading';
import { requestProblems } from './request-problems';

/** Where no OpenAPI file gives the template, the request's own path names the channel. */
export function requestChannel({ request }: HttpInteraction): string {
  return `${request.method.toUpperCase()} ${request.path}`;
}

export function pairHttp(
  pairing: Pairing,
  interactions: HttpInteraction[],
  source: SchemaSource,
  earlier?: SchemaSource,
): void {
  const api = parseApi(source);
  const earlierApi = earlier && parseApi(earlier);
  const shownByResponse = new Map<ApiResponse, Map<string, Shown>>();

  for (const interaction of interactions) {
    const { request, response, description } = interaction;
    const { operation, earlierOperation } = operationsFor(request, api, earlierApi);
    const channel = (operation ?? earlierOperation)?.channel ?? requestChannel(interaction);
    const reads = readsOf(interaction);
    const report = (problem: Omit<Problem, 'path'> & { path?: string }): void => {
      const common = {
        channel,
        source,
        interaction: description,
        place: operation?.place,
        location: reads.need.location,
      };
      pairing.problems.push({ path: '', ...common, ...problem });
    };
    pairing.channels.add(channel);

    if (!operation) {
      const expectsNone = !earlierOperation && (response.status === 404 || response.status === 405);
      if (!expectsNone)
        report({ rule: 'operation-missing', detail: `calls ${channel}, but the producer has no such operation` });
      continue;
    }
    // A request that expects a refusal may be invalid on purpose.
    if (response.status < 400) requestProblems(request, operation, earlierOperation).forEach(report);

    const mediaType = mediaTypeOf(interaction);
    const offered = operation.responseFor(response.status, mediaType);
    const found = earlierOperation?.responseFor(response.status, mediaType);
    const before = typeof found === 'object' ? found : undefined;
    const missing = (what: string): Omit<Problem, 'path'> => ({
      rule: 'response-missing',
      instance: what,
      detail: `expects ${what} from ${channel}, but the producer does not list it`,
    });
    // `default` is where errors are described, so it does not stand in for a success that was listed.
    const isLeftToDefault = typeof offered === 'object' && offered.status === 'default' && response.status < 400;
    if (isLeftToDefault && before && before.status !== 'default' && listsSuccess(operation)) {
      report(missing(`status ${response.status}`));
      continue;
    }
    if (typeof offered === 'string') {
      // Error responses often go undocumented.
      const severity = response.status >= 400 && !before ? 'risk' : 'break';
      report({ ...missing(offered === 'no-status' ? `status ${response.status}` : `${mediaType}`), severity });
      continue;
    }
    for (const header of Object.keys(response.headers ?? {})) {
      const name = header.toLowerCase();
      if (before?.headers.includes(name) && !offered.headers.includes(name)) report(missing(`the header ${header}`));
    }

    const { body } = offered;
    const saysNothing = !body || body.kind === 'any' || (body.kind === 'map' && body.values.kind === 'any');
    if (saysNothing && [...reads.need.children.values()].some(isNeeded)) {
      if (before?.body && !body) report(missing('a body'));
      const detail = `the OpenAPI file does not describe the body of status ${response.status}`;
      pairing.uncovered.push({ interaction: description, channel, cause: 'no-schema', detail, reads });
    } else if (!body && before?.body && response.body && isNeeded(reads.need)) {
      report({ ...missing('a body'), severity: 'risk', producersAlone: true });
    } else if (body && response.body?.kind === 'json') {
      const shown = noteShown(shownByResponse.get(offered) ?? new Map<string, Shown>(), reads);
      shownByResponse.set(offered, shown);
      pairing.readings.push({
        ...reads,
        channel,
        source,
        shown,
        format: 'openapi',
        variant: String(response.status),
        roots: { before: before?.body, writer: body },
      });
    }
  }
}

/** A request whose operation is gone may still fit another's template, as `/orders/latest` fits `/orders/{id}`. */
function operationsFor(
  { method, path }: HttpRequest,
  api: Api,
  earlierApi: Api | undefined,
): { operation?: Operation; earlierOperation?: Operation } {
  const [operation, earlierOperation] = [api, earlierApi].map((each) => each?.operationFor(method, path));
  const lists = (holder: Api | undefined, wanted: Operation | undefined): boolean =>
    holder?.operations.some(({ channel }) => channel === wanted?.channel) ?? false;
  const hasFallenThrough =
    operation?.channel !== earlierOperation?.channel &&
    earlierOperation !== undefined &&
    !lists(api, earlierOperation) &&
    lists(earlierApi, operation);
  return { operation: hasFallenThrough ? undefined : operation, earlierOperation };
}

function listsSuccess({ responses }: Operation): boolean {
  return responses.some(({ status }) => status.startsWith('2'));
}

function mediaTypeOf({ response }: HttpInteraction): string | undefined {
  if (!response.body) return undefined;
  const header = Object.entries(response.headers ?? {}).find(([name]) => name.toLowerCase() === 'content-type');
  return header?.[1][0] ?? response.body.contentType;
}
