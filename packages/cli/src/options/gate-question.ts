import type { PlanQuestion } from '@readset/contract';
import { applicationVersion } from './application-version';
import type { GateFlags } from './gate-options';

export async function gateQuestion(names: string[], flags: GateFlags): Promise<PlanQuestion> {
  const versions = await Promise.all(names.map((name) => applicationVersion(name, flags)));
  return { versions, environment: flags.to, ignore: flags.ignore };
}
