import type { Body, HttpInteraction, Matchable, MessageInteraction, RuleList } from '../consumer-contract';
import { RULE_NAMES } from '../matching/rule-names';
import { bodyFamily } from './body-family';

function ruleLists({ rules = {} }: Matchable): RuleList[] {
  const { path, status, ...keyed } = rules;
  return [path ?? [], status ?? [], ...Object.values(keyed).map((lists) => Object.values(lists))].flat();
}

function whyUnmatchable(part: Matchable & { body?: Body }): string | undefined {
  const hasBodyRules = Object.keys(part.rules?.body ?? {}).length > 0;
  if (hasBodyRules && bodyFamily(part.body) === 'xml') return 'it has matching rules for an XML body';
  const unknown = ruleLists(part)
    .flatMap(({ matchers }) => matchers)
    .find(({ match }) => !RULE_NAMES.has(match));
  return unknown && `it has the matching rule "${unknown.match}", which is not one of Pact's own`;
}

/** A request is only sent, so its matching rules don't matter to a verdict. */
export function whyUnjudgeable(interaction: HttpInteraction | MessageInteraction): string | undefined {
  if (interaction.kind === 'message') return whyUnmatchable(interaction);
  const { request, response } = interaction;
  if (bodyFamily(request.body) === 'xml' && request.generators?.body) return 'it has generators for an XML body';
  return whyUnmatchable(response);
}
