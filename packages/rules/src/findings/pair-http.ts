import type { HttpInteraction, SchemaSource } from '@readset/contract';
import { type ApiResponse, type Operation, parseApi } from '@readset/schema';
import { operationsFor } from './operations-for';
import type { Pairing } from './pairing';
import type { Problem } from './problem';
import { noteShown, type Reads, readsOf, type Shown } from './reading';
import { requestProblems } from './request-problems';
import { needsFields, responseProblems } from './response-problems';
import { unseenReadsOf } from './unseen-reads';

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
  const calls = interactions.map((interaction) => ({
    interaction,
    ...operationsFor(interaction.request, api, earlierApi),
  }));
  const successful = new Set(
    calls.filter(({ interaction }) => interaction.response.status < 300).map(({ operation }) => operation),
  );

  function read(reads: Reads, channel: string, status: number, offered: ApiResponse, before?: ApiResponse): void {
    if (!offered.body) return;
    const shown = noteShown(shownByResponse.get(offered) ?? new Map<string, Shown>(), reads);
    shownByResponse.set(offered, shown);
    const roots = { before: before?.body, writer: offered.body };
    pairing.readings.push({ ...reads, channel, source, shown, format: 'openapi', variant: String(status), roots });
  }

  for (const { interaction, operation, earlierOperation, lostPaths } of calls) {
    const { request, response, description } = interaction;
    const channel = (operation ?? earlierOperation)?.channel ?? requestChannel(interaction);
    const reads = readsOf(interaction);
    const common = {
      channel,
      source,
      interaction: description,
      place: operation?.place,
      location: reads.need.location,
    };
    const report = (problem: Problem): void => void pairing.problems.push({ ...common, ...problem });
    pairing.channels.add(channel);

    if (!operation) {
      const expectsNone = !earlierOperation && (response.status === 404 || response.status === 405);
      const detail = `calls ${channel}, but the producer has no such operation`;
      if (!expectsNone) report({ rule: 'operation-missing', path: '', detail });
      continue;
    }
    if (lostPaths.length > 0) report(movedFrom(lostPaths, operation));
    // A request that expects a refusal may be invalid on purpose.
    if (response.status < 400) requestProblems(request, operation, earlierOperation).forEach(report);

    const unseen = successful.has(operation) ? undefined : unseenReadsOf(interaction, []);
    for (const status of unseen ? successesOf(operation) : []) {
      const [offered, before] = [operation, earlierOperation].map((each) => each?.responseFor(status));
      if (unseen && typeof offered === 'object')
        read(unseen, channel, status, offered, typeof before === 'object' ? before : undefined);
    }

    const { offered, before, problems } = responseProblems(interaction, reads.need, operation, earlierOperation);
    problems.forEach(report);
    if (offered && saysNothing(offered) && needsFields(reads.need)) {
      const detail = `the OpenAPI file does not describe the body of status ${response.status}`;
      pairing.uncovered.push({ interaction: description, channel, cause: 'no-schema', detail });
      pairing.unlisted.push({ channel, reads });
    } else if (offered && response.body?.kind === 'json') read(reads, channel, response.status, offered, before);
  }
}

function movedFrom(lostPaths: string[], { channel, basePaths }: Operation): Problem {
  const bases = basePaths.map((base) => base || '/').join(' and ');
  return {
    rule: 'operation-missing',
    severity: 'risk',
    producersAlone: true,
    path: '',
    instance: 'base path',
    detail: `may be set up to call ${lostPaths.join(' or ')}, but the producer's servers now have ${channel} under ${bases}`,
  };
}

function successesOf({ responses }: Operation): Set<number> {
  return new Set(responses.filter(({ status }) => status.startsWith('2')).map(({ status }) => Number(status) || 200));
}

function saysNothing({ body }: ApiResponse): boolean {
  return !body || body.kind === 'any' || (body.kind === 'map' && body.values.kind === 'any');
}
