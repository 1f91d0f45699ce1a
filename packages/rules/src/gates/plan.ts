import { type PlanAnswer, type PlanQuestion, ReadsetError } from '@readset/contract';
import { Evidence } from './evidence';
import type { Fleet } from './fleet';
import { judgeDeployment } from './judge-deployment';
import { candidatesOf } from './known-names';
import { type Attempt, attemptOrder, type Judge, type MustFollow } from './planner/attempt-order';
import { findCycle } from './planner/find-cycle';
import { answerFrom } from './policy/ruling';
import { loadScene } from './scene/scene';

/** An order in which `can-i-deploy` would say yes to each version in turn, if each is deployed as early as it may be. */
export async function plan(fleet: Fleet, question: PlanQuestion, now: Date): Promise<PlanAnswer> {
  const candidates = await candidatesOf(fleet, question);
  const names = candidates.map(({ application }) => application);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined)
    throw new ReadsetError('usage', `A plan takes one version of each application, and ${twice} has two.`);

  const evidence = new Evidence(fleet);
  const start = await loadScene(fleet, question.environment, candidates, now.getTime());
  const judge: Judge = async (scene, version) =>
    (await judgeDeployment(evidence, scene, [version], question.ignore)).rulings;
  const mustFollow: MustFollow = new Map(names.map((name) => [name, new Set()]));
  const first = await attemptOrder(start, candidates, mustFollow, judge);
  let last = first;
  while (learnFrom(last, mustFollow)) last = await attemptOrder(start, candidates, mustFollow, judge);
  if (last.steps.length === candidates.length) return { ...answerFrom(last.rulings), steps: last.steps };

  const cycle = findCycle(first.stuck);
  return { ...answerFrom(first.rulings), steps: [], ...(cycle && { cycle }) };
}

/**
 * A risk blocks whichever side comes second, and only if that side introduces it, so an early step can shut out a
 * later one. The next attempt then holds that step back. Returns whether there is anything new to try.
 */
function learnFrom({ steps, stuck }: Attempt, mustFollow: MustFollow): boolean {
  for (const [application, blockers] of stuck) {
    const early = steps.find(
      (step) => blockers.includes(step.application) && !mustFollow.get(application)?.has(step.application),
    );
    if (!early) continue;
    mustFollow.get(early.application)?.add(application);
    return true;
  }
  return false;
}
