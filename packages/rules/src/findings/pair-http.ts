import type { HttpInteraction, HttpRequest, SchemaSource } from '@readset/contract';
import { type Api, type ApiResponse, type Operation, parseApi } from '@readset/schema';
import type { Pairing } from './pairing';
import type { Problem } from './problem';
import { noteShown, readsOf, type Shown } from './reading';
import { requestProblems } from './request-problems';
import { needsFields, responseProblems } from './response-problems';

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

    const { offered, before, problems } = responseProblems(interaction, reads.need, operation, earlierOperation);
    problems.forEach(report);
    if (!offered) continue;

    const { body } = offered;
    const saysNothing = !body || body.kind === 'any' || (body.kind === 'map' && body.values.kind === 'any');
    if (saysNothing && needsFields(reads.need)) {
      const detail = `the OpenAPI file does not describe the body of status ${response.status}`;
      pairing.uncovered.push({ interaction: description, channel, cause: 'no-schema', detail, reads });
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
