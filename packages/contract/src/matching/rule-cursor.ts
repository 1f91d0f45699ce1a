import type { RuleList } from '../consumer-contract';
import { ANY, parseRulePath, type RuleStep } from './rule-path';

interface RuleNode {
  list?: RuleList;
  /** How many steps of its path are not wildcards. */
  weight: number;
  children: Map<RuleStep, RuleNode>;
}

/** The rules whose paths lead through one place in a value. */
export class RuleCursor {
  private constructor(private readonly nodes: RuleNode[]) {}

  static at(lists: Record<string, RuleList> = {}, stepsOf: (path: string) => RuleStep[] = parseRulePath): RuleCursor {
    const root: RuleNode = { weight: 0, children: new Map() };
    for (const [path, list] of Object.entries(lists)) {
      if (list.matchers.length === 0) continue;
      let node = root;
      for (const step of stepsOf(path)) {
        const child = node.children.get(step) ?? { weight: node.weight + (step === ANY ? 0 : 1), children: new Map() };
        node.children.set(step, child);
        node = child;
      }
      node.list = list;
    }
    return new RuleCursor([root]);
  }

  /** The most specific of the rules that name this very place. */
  get list(): RuleList | undefined {
    return this.nodes.find((node) => node.list)?.list;
  }

  get hasRulesInside(): boolean {
    return this.nodes.some(({ children }) => children.size > 0);
  }

  into(key: string): RuleCursor {
    if (this.nodes.length === 0) return this;
    const nodes = this.nodes.flatMap(({ children }) => [children.get(key) ?? [], children.get(ANY) ?? []].flat());
    return new RuleCursor(nodes.sort((a, b) => b.weight - a.weight));
  }
}
