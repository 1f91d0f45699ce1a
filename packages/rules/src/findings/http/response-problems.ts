import type { HttpResponse } from '@readset/contract';
import { isNeeded, type Need } from '../reads/need';
import type { Problem } from '../problem';
import type { Responses } from './responses-for';

/** What of an expected response is missing, fields aside. */
export function responseProblems(
  { status, headers = {}, body }: HttpResponse,
  need: Need,
  { offered, before, unlisted }: Responses,
  channel: string,
): Problem[] {
  const missing = (what: string, weight?: Partial<Problem>): Problem => ({
    rule: 'response-missing',
    path: '',
    instance: what,
    detail: `expects ${what} from ${channel}, but the producer does not list it`,
    ...weight,
  });
  // Error responses often go undocumented.
  if (unlisted) return [missing(unlisted, { severity: status >= 400 && !before ? 'risk' : 'break' })];
  if (!offered || !before) return [];

  const problems = Object.keys(headers).flatMap((name) => {
    const [isGone, isOptional] = (['headers', 'requiredHeaders'] as const).map(
      (listed) => before[listed].includes(name.toLowerCase()) && !offered[listed].includes(name.toLowerCase()),
    );
    if (isGone) return missing(`the header ${name}`);
    const detail = `expects the header ${name} from ${channel}, but the producer may now leave it out`;
    return isOptional ? missing(`the header ${name}`, { severity: 'risk', producersAlone: true, detail }) : [];
  });
  if (before.body && !offered.body) {
    if (needsFields(need)) problems.push(missing('a body'));
    else if (body && isNeeded(need)) problems.push(missing('a body', { severity: 'risk', producersAlone: true }));
  }
  return problems;
}

export function needsFields({ children }: Need): boolean {
  return [...children.values()].some(isNeeded);
}
