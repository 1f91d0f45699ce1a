import { type HttpInteraction, type HttpRequest, stringifyJson } from '@readset/contract';
import type { Mismatch, Operation, RequestCheck } from '@readset/schema';
import { RULES, type RuleId } from '../catalogue';
import type { Problem } from '../problem';

/** A request that expects one of these may be at fault on purpose. */
const REFUSALS = new Set([400, 401, 403, 422]);

const isUnknownParameter = ({ rule }: Mismatch): boolean => rule === 'request-parameter-unknown';

/** Why an operation would refuse a consumer's request, or not heed a part of it. `earlier` is the baseline's. */
export function requestProblems(
  { request, response: { status } }: HttpInteraction,
  operation: Operation,
  earlier: Operation | undefined,
): Problem[] {
  const before = earlier?.checkRequest(request);
  // Where it expects another error, only the baseline shows that the request is meant to be valid.
  if (status >= 400 && (REFUSALS.has(status) || !before?.mismatches.every(isUnknownParameter))) return [];
  const neverDeclared = before?.mismatches.filter(isUnknownParameter);
  const now = before && earlier === operation ? before : operation.checkRequest(request);
  const problems = now.mismatches
    .filter((mismatch) => !isUnknownParameter(mismatch) || neverDeclared?.every(({ path }) => path !== mismatch.path))
    .map((mismatch): Problem => {
      const { rule, path, detail, readerPlace, writerPlace, undecided } = mismatch;
      return {
        rule: Object.hasOwn(RULES, rule) ? (rule as RuleId) : 'request-invalid',
        severity: undecided && 'risk',
        path,
        place: readerPlace ?? writerPlace ?? operation.place,
        detail: `sends a request that ${operation.channel} would ${isUnknownParameter(mismatch) ? 'not heed' : 'refuse'}: ${detail}`,
      };
    });
  if (!earlier || !before || earlier === operation) return problems;
  return [
    ...problems,
    ...narrowingProblems(now, before, operation.channel),
    ...defaultProblems(now, before, operation.channel),
    ...credentialProblems(request, operation, earlier),
  ];
}

/** A matcher says that a value varies, so that the example's fitting shows too little. A bare value is all there is. */
function narrowingProblems(now: RequestCheck, before: RequestCheck, channel: string): Problem[] {
  return now.narrowingsSince(before).map(({ path, detail, writerPlace }) => ({
    rule: 'request-narrowed',
    producersAlone: true,
    path,
    place: writerPlace,
    detail: `may send a request that ${channel} would now refuse: ${detail}`,
  }));
}

/** The same request then asks for something else, such as another currency or page size. */
function defaultProblems(now: RequestCheck, before: RequestCheck, channel: string): Problem[] {
  const earlier = new Map(before.defaults.map(({ key, value }) => [key, stringifyJson(value)]));
  return now.defaults.flatMap(({ key, name, title, value, place }): Problem[] => {
    const [was, is] = [earlier.get(key), stringifyJson(value)];
    if (was === undefined || was === is) return [];
    const detail = `leaves out ${title} of ${channel}, whose default goes from ${was} to ${is}`;
    return [{ rule: 'request-default-changed', producersAlone: true, path: name, instance: is, place, detail }];
  });
}

/** Tests often leave credentials out, so a consumer is taken to have those that the baseline already asked for. */
function credentialProblems(request: HttpRequest, operation: Operation, earlier: Operation): Problem[] {
  const lackedBefore = earlier.missingCredentials(request);
  const assumed = lackedBefore.some(({ length }) => length === 0) ? [] : lackedBefore.flat();
  const ways = operation.missingCredentials(request).map((way) => way.filter((each) => !assumed.includes(each)));
  if (ways.some(({ length }) => length === 0)) return [];
  const wanted = ways.map((way) => way.join(' and ')).join(', or ');
  return [
    {
      rule: 'request-parameter-missing',
      severity: 'risk',
      producersAlone: true,
      path: '',
      instance: wanted,
      detail: `shows no sign of sending ${wanted}, which ${operation.channel} now asks for`,
    },
  ];
}
