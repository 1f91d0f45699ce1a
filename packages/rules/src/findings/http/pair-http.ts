import type { HttpInteraction, SchemaSource } from '@readset/contract';
import { type ApiResponse, type Operation, parseApi } from '@readset/schema';
import { emptySuccessProblems } from './empty-success-problems';
import { operationsFor } from './operations-for';
import type { Pairing } from '../pairing/pairing';
import type { Problem } from '../problem';
import { noteShown, type Reads, readsOf, type Shown } from '../reads/reading';
import { requestChannel } from './request-channel';
import { requestProblems } from './request-problems';
import { needsFields, responseProblems } from './response-problems';
import { type Responses, responsesFor } from './responses-for';
import { unseenReadsOf } from '../reads/unseen-reads';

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
    ...operationsFor(interaction, api, earlierApi),
  }));
  const successes = new Map<Operation | undefined, Set<number>>();
  for (const { interaction, operation } of calls) {
    const { status } = interaction.response;
    if (status < 300) successes.set(operation, (successes.get(operation) ?? new Set<number>()).add(status));
  }

  function read(reads: Reads, channel: string, { status, offered, before }: Responses): void {
    if (!offered?.body) return;
    const shown = noteShown(shownByResponse.get(offered) ?? new Map<string, Shown>(), reads);
    shownByResponse.set(offered, shown);
    const roots = { before: before?.body, writer: offered.body };
    pairing.readings.push({ ...reads, channel, source, shown, format: 'openapi', variant: String(status), roots });
  }

  for (const { interaction, operation, earlierOperation, problems } of calls) {
    const { response, description } = interaction;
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
    problems.forEach(report);
    if (!operation) continue;
    requestProblems(interaction, operation, earlierOperation).forEach(report);

    const tested = successes.get(operation);
    const unseen = !tested && unseenReadsOf(interaction);
    if (unseen) for (const success of successesOf(operation, earlierOperation)) read(unseen, channel, success);

    const exact = responsesFor(response, operation, earlierOperation);
    responseProblems(response, reads.need, exact, channel).forEach(report);
    if (tested?.has(response.status) && exact.offered && earlierOperation && needsFields(reads.need)) {
      emptySuccessProblems(operation, earlierOperation, tested).forEach(report);
    }
    // A test often has plain JSON for a kind of it, such as `application/problem+json`. Its reads count all the same.
    const nearest = exact.unlisted ? responsesFor({ status: response.status }, operation, earlierOperation) : undefined;
    const expected = nearest?.offered?.mediaType?.includes('json') ? nearest : exact;
    if (expected.offered && saysNothing(expected.offered) && needsFields(reads.need)) {
      const detail = `the OpenAPI file does not describe the body of status ${response.status}`;
      pairing.uncovered.push({ interaction: description, channel, cause: 'no-schema', detail });
      pairing.unlisted.push({ channel, reads });
    } else if (response.body?.kind === 'json') read(reads, channel, expected);
  }
}

function successesOf(operation: Operation, earlier: Operation | undefined): Responses[] {
  const listed = operation.responses.filter(({ status }) => status.startsWith('2'));
  const statuses = new Set(listed.map(({ status }) => Number(status) || 200));
  return [...statuses].map((status) => responsesFor({ status }, operation, earlier));
}

function saysNothing({ body }: ApiResponse): boolean {
  return !body || body.kind === 'any' || (body.kind === 'map' && body.values.kind === 'any');
}
