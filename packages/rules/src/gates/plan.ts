import { type PlanAnswer, type PlanQuestion, ReadsetError } from '@readset/contract';
import { Evidence } from './evidence';
import type { Fleet, VersionSummary } from './fleet';
import { judgeDeployment } from './judge-deployment';
import { candidatesOf } from './known-names';
import { isoTime, observe } from './policy/observe';
import { answerFrom, type Ruling, ruleOn, safeAfterOf, verdictOf } from './policy/ruling';
import { afterDeploying } from './scene/after-deploying';
import { loadScene, type Scene } from './scene/scene';

type Judge = (scene: Scene, version: VersionSummary) => Promise<Ruling[]>;

interface Attempt {
  steps: PlanAnswer['steps'];
  rulings: Ruling[];
  /** For each application that could not be placed, the applications that its refusal names. */
  stuck: Map<string, string[]>;
}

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
  const mustFollow = new Map(names.map((name) => [name, new Set<string>()]));
  const first = await attempt(start, candidates, mustFollow, judge);
  let last = first;
  while (last.stuck.size > 0 && learnFrom(last, mustFollow)) last = await attempt(start, candidates, mustFollow, judge);
  if (last.steps.length === candidates.length) return { ...answerFrom(last.rulings), steps: last.steps };

  const { verdict, findings } = answerFrom(first.rulings);
  const cycle = cycleIn(first.stuck);
  return { verdict, findings, steps: [], ...(cycle && { cycle }) };
}

async function attempt(
  start: Scene,
  candidates: VersionSummary[],
  mustFollow: Map<string, Set<string>>,
  judge: Judge,
): Promise<Attempt> {
  const steps: Attempt['steps'] = [];
  const rulings: Ruling[] = [];
  let [scene, remaining] = [start, candidates];
  let refusals = new Map<VersionSummary, Ruling[]>();
  let isBlocked = false;
  while (remaining.length > 0 && !isBlocked) {
    const waiting = remaining;
    refusals = new Map();
    for (const version of waiting) {
      if (remaining.some(({ application }) => mustFollow.get(version.application)?.has(application))) continue;
      const found = await judge(scene, version);
      if (verdictOf(found) !== 'yes') {
        refusals.set(version, found);
        continue;
      }
      const { application } = version;
      steps.push({
        application,
        version: version.version,
        ...(scene.now > start.now && { notBefore: isoTime(scene.now) }),
      });
      rulings.push(...found);
      scene = afterDeploying(scene, version);
      remaining = remaining.filter((other) => other !== version);
    }
    if (remaining !== waiting) continue;
    const wait = shortestWait(refusals);
    isBlocked = !wait;
    if (wait) {
      rulings.push(ruleOn(observe.stepWaits(wait.version, wait.until, wait.reason)));
      scene = { ...scene, now: Date.parse(wait.until) };
    }
  }
  const stuck = [...refusals].map(([{ application }, found]) => [application, blockersIn(found)] as const);
  return { steps, rulings: [...[...refusals.values()].flat(), ...rulings], stuck: new Map(stuck) };
}

function shortestWait(
  refusals: Map<VersionSummary, Ruling[]>,
): { version: VersionSummary; until: string; reason: Ruling } | undefined {
  return [...refusals]
    .flatMap(([version, found]) => {
      const until = safeAfterOf(found);
      const reason = found.find((ruling) => ruling.blocking && ruling.until === until);
      return until && reason ? [{ version, until, reason }] : [];
    })
    .sort((a, b) => Date.parse(a.until) - Date.parse(b.until))[0];
}

function blockersIn(rulings: Ruling[]): string[] {
  return rulings.flatMap(({ blocking, until, counterpart }) =>
    blocking && !until && counterpart !== undefined ? [counterpart] : [],
  );
}

/**
 * A risk blocks whichever side comes second, and only if that side introduces it, so an early step can shut out a
 * later one. The next attempt then holds that step back. Returns whether there is anything new to try.
 */
function learnFrom({ steps, stuck }: Attempt, mustFollow: Map<string, Set<string>>): boolean {
  for (const [application, blockers] of stuck) {
    const early = steps.find(
      (step) => blockers.includes(step.application) && !mustFollow.get(application)?.has(step.application),
    );
    if (early) return mustFollow.get(early.application)?.add(application) !== undefined;
  }
  return false;
}

function cycleIn(waitsFor: Map<string, string[]>): string[] | undefined {
  const seen = new Set<string>();
  const search = (name: string, path: string[]): string[] | undefined => {
    if (path.includes(name)) return path.slice(path.indexOf(name));
    if (seen.has(name)) return undefined;
    seen.add(name);
    return firstFrom(waitsFor.get(name)?.filter((next) => next !== name) ?? [], [...path, name]);
  };
  const firstFrom = (names: string[], path: string[]): string[] | undefined =>
    names.reduce<string[] | undefined>((found, name) => found ?? search(name, path), undefined);
  return firstFrom([...waitsFor.keys()], []);
}
