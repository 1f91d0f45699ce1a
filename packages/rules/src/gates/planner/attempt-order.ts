import type { PlanAnswer } from '@readset/contract';
import type { VersionSummary } from '../fleet';
import { isoTime, observe } from '../policy/observe';
import { type Ruling, ruleOn, safeAfterOf, verdictOf } from '../policy/ruling';
import type { Scene } from '../scene/scene';
import { afterDeploying } from './after-deploying';

export type Judge = (scene: Scene, version: VersionSummary) => Promise<Ruling[]>;

/** For each application, those that it is held back for. */
export type MustFollow = Map<string, Set<string>>;

export interface Attempt {
  steps: PlanAnswer['steps'];
  rulings: Ruling[];
  /** For each application that could not be placed, the applications that its refusal names. */
  stuck: Map<string, string[]>;
}

type Refusals = Map<VersionSummary, Ruling[]>;

/** Deploys whatever may go, and when nothing may, waits for the nearest date that helps. */
export async function attemptOrder(
  start: Scene,
  candidates: VersionSummary[],
  mustFollow: MustFollow,
  judge: Judge,
): Promise<Attempt> {
  const steps: Attempt['steps'] = [];
  const rulings: Ruling[] = [];
  const remaining = new Set(candidates);
  let scene = start;
  for (;;) {
    const refusals: Refusals = new Map();
    const placed = steps.length;
    for (const candidate of remaining) {
      const { application, version } = candidate;
      if ([...remaining].some((other) => mustFollow.get(application)?.has(other.application))) continue;
      const found = await judge(scene, candidate);
      if (verdictOf(found) !== 'yes') {
        refusals.set(candidate, found);
        continue;
      }
      steps.push({ application, version, ...(scene.now > start.now && { notBefore: isoTime(scene.now) }) });
      rulings.push(...found);
      remaining.delete(candidate);
      scene = afterDeploying(scene, candidate);
    }
    if (steps.length > placed) continue;

    const wait = shortestWait(refusals);
    if (!wait) return { steps, rulings: [...[...refusals.values()].flat(), ...rulings], stuck: blockersIn(refusals) };
    rulings.push(ruleOn(observe.stepWaits(wait.version, wait.until, wait.reason)));
    scene = { ...scene, now: Date.parse(wait.until) };
  }
}

function shortestWait(refusals: Refusals): { version: VersionSummary; until: string; reason: Ruling } | undefined {
  return [...refusals]
    .flatMap(([version, found]) => {
      const until = safeAfterOf(found);
      const reason = found.find((ruling) => ruling.blocking && ruling.until === until);
      return until && reason ? [{ version, until, reason }] : [];
    })
    .sort((a, b) => Date.parse(a.until) - Date.parse(b.until))[0];
}

function blockersIn(refusals: Refusals): Attempt['stuck'] {
  return new Map(
    [...refusals].map(([{ application }, found]) => [
      application,
      found.filter(({ blocking, until }) => blocking && !until).flatMap(({ counterpart }) => counterpart ?? []),
    ]),
  );
}
