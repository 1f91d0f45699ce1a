import type { DropAnswer, DropQuestion } from '@readset/contract';
import { loadFootprint } from './drop/footprint';
import { holdsOnChannels, holdsOnField } from './drop/holds-on';
import { nextStep } from './drop/next-step';
import { ruleOnHolds, ruleOnUnknownUses } from './drop/rule-on-drop';
import { targetOf } from './drop/target';
import type { Fleet } from './fleet';
import { answerFrom } from './policy/ruling';

/** Whether, or from what date, a producer can stop providing a field or a whole channel. */
export async function canIDrop(fleet: Fleet, question: DropQuestion, now: Date): Promise<DropAnswer> {
  const footprint = await loadFootprint(fleet, question.producer, now.getTime());
  const target = targetOf(footprint, question);
  const holds =
    target.path === undefined ? await holdsOnChannels(footprint, target) : holdsOnField(footprint, target, target.path);
  const answer = answerFrom([
    ...ruleOnHolds(footprint, holds, target),
    ...ruleOnUnknownUses(footprint, target, question.allowEmpty),
  ]);
  return { ...answer, nextStep: nextStep(answer, holds, target) };
}
