import type { DeployAnswer, DeployQuestion } from '@readset/contract';
import { Evidence } from './evidence';
import type { Fleet } from './fleet';
import { judgeDeployment } from './judge-deployment';
import { candidatesOf } from './known-names';
import { isoTime } from './policy/observe';
import { answerFrom } from './policy/ruling';
import { loadScene } from './scene/scene';

const DEFAULT_CLAIM_MS = 60 * 60 * 1000;

/** Where the answer has `claimedUntil`, the caller records the claims, in the transaction that `fleet` reads. */
export async function canIDeploy(fleet: Fleet, question: DeployQuestion, now: Date): Promise<DeployAnswer> {
  const candidates = await candidatesOf(fleet, question);
  const scene = await loadScene(fleet, question.environment, candidates, now.getTime());
  const { rulings, checked } = await judgeDeployment(new Evidence(fleet), scene, candidates, question.ignore);
  const answer = { ...answerFrom(rulings), checked };
  if (!question.claim || answer.verdict !== 'yes') return answer;
  return { ...answer, claimedUntil: isoTime(scene.now + (question.claimMs ?? DEFAULT_CLAIM_MS)) };
}
