import { ReadsetError } from '@readset/contract';
import * as v from 'valibot';
import type { Criterion } from '../../storage/pact/find-pacts';

const name = v.nullish(v.pipe(v.string(), v.nonEmpty('it is empty')));
const flag = v.nullish(v.boolean());

export const SelectorShape = v.object({
  consumer: name,
  mainBranch: flag,
  matchingBranch: flag,
  branch: v.optional(v.union([name, v.literal(true)])),
  fallbackBranch: name,
  tag: name,
  fallbackTag: name,
  latest: flag,
  deployed: flag,
  released: flag,
  deployedOrReleased: flag,
  environment: name,
});

/** One of Pact's consumer version selectors. */
export type Selector = v.InferOutput<typeof SelectorShape>;

export interface Choice {
  /** Completes "It is …". */
  reason: string;
  criterion: Criterion;
}

/** What a selector asks for, and then what to take from a consumer that has no such version. */
export function choicesOf(selector: Selector, providerBranch: string | undefined): Choice[] {
  const { mainBranch, matchingBranch, branch, fallbackBranch, tag, fallbackTag } = selector;
  const latest = selector.latest === true;
  const isLive = selector.deployed || selector.released || selector.deployedOrReleased || selector.environment;
  if ([mainBranch, matchingBranch, branch, tag, isLive].filter(Boolean).length > 1) {
    refuse(selector, 'asks for several kinds of version. Give each its own selector');
  }
  if (isLive) return [live(selector)];
  if (mainBranch) return [{ reason: 'the head of its main branch', criterion: { among: 'main-branch', latest: true } }];
  if (branch === true) return [{ reason: 'the head of a branch', criterion: { among: 'heads', kind: 'branch' } }];
  const named = matchingBranch ? (providerBranch ?? refuse(selector, "needs the provider version's branch")) : branch;
  if (named) return [onBranch(named), ...(fallbackBranch ? [onBranch(fallbackBranch)] : [])];
  if (tag) return [tagged(tag, latest), ...(fallbackTag ? [tagged(fallbackTag, latest)] : [])];
  if (latest) return [{ reason: 'the latest', criterion: { among: 'all', latest } }];
  return refuse(selector, 'chooses no version. Give it mainBranch, branch, deployedOrReleased, tag or latest');
}

function onBranch(name: string): Choice {
  return { reason: `the latest on the branch ${name}`, criterion: { among: 'branch', name, latest: true } };
}

function tagged(name: string, latest: boolean): Choice {
  return { reason: `${latest ? 'the latest ' : ''}tagged ${name}`, criterion: { among: 'tag', name, latest } };
}

/** A claim counts as a deployment, since the gates will want evidence for it. */
function live({ deployed, released, deployedOrReleased, environment }: Selector): Choice {
  const both = deployedOrReleased || !deployed === !released;
  return {
    reason: environment ? `live in ${environment}` : 'live',
    criterion: {
      among: 'live',
      kinds: both ? ['deployment', 'claim', 'release'] : deployed ? ['deployment', 'claim'] : ['release'],
      environment: environment ?? undefined,
    },
  };
}

function refuse(selector: Selector, why: string): never {
  throw new ReadsetError('bad-input', `The selector ${JSON.stringify(selector)} ${why}.`);
}
