import type { Link } from '@readset/rules';

export interface ChannelNode {
  channel: Link['channel'];
  producers: string[];
  links: Link[];
  row: number;
}

/** Three columns. A row is the middle of a node, counted in nodes from the top, and need not be whole. */
export interface Arrangement {
  producers: Map<string, number>;
  channels: ChannelNode[];
  consumers: Map<string, number>;
  rows: number;
}

/** Each channel gets room for its share of the consumers, and each application sits level with its channels. */
export function arrangeGraph(links: Link[], around?: string): Arrangement {
  const channels = channelsOf(links, around);
  const degrees = new Map<string, number>();
  for (const { consumer } of links) degrees.set(consumer, (degrees.get(consumer) ?? 0) + 1);
  let top = 0;
  for (const node of channels) {
    const share = node.links.reduce((sum, { consumer }) => sum + 1 / (degrees.get(consumer) ?? 1), 0);
    const height = Math.max(1, share, node.producers.length);
    node.row = top + height / 2;
    top += height;
  }
  const producers = column(channels, (node) => node.producers);
  const consumers = column(channels, (node) => node.links.map(({ consumer }) => consumer));
  return { producers, channels, consumers, rows: Math.max(top, ...[...consumers.values()].map((row) => row + 0.5)) };
}

/** By producer, with what flows into the chosen application above what flows out of it. */
function channelsOf(links: Link[], around?: string): ChannelNode[] {
  const nodes = new Map<string, ChannelNode>();
  for (const link of links) {
    const key = JSON.stringify(link.channel);
    const node = nodes.get(key) ?? { channel: link.channel, producers: [], links: [], row: 0 };
    node.producers = [...new Set([...node.producers, ...link.producers])];
    node.links.push(link);
    nodes.set(key, node);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const orderOf = ({ producers, channel }: ChannelNode): string =>
    `${Number(producers.some((name) => name === around))} ${producers[0]} ${channel.kind === 'topic' ? `0 ${channel.topic}` : 1}`;
  return [...nodes.values()].sort((a, b) => compare(orderOf(a), orderOf(b)));
}

/** Neighbours that would overlap join into a stack, which is centred on where its members want to be. */
function column(channels: ChannelNode[], namesOf: (node: ChannelNode) => string[]): Map<string, number> {
  const wishes = new Map<string, number[]>();
  for (const node of channels) {
    for (const name of namesOf(node)) wishes.set(name, [...(wishes.get(name) ?? []), node.row]);
  }
  const singles = [...wishes]
    .map(([name, rows]) => ({ names: [name], sum: rows.reduce((a, b) => a + b) / rows.length }))
    .sort((a, b) => a.sum - b.sum);
  type Stack = (typeof singles)[number];
  const topOf = ({ names, sum }: Stack): number => Math.max(0, sum / names.length - names.length / 2);
  const stacks: Stack[] = [];
  for (let stack of singles) {
    for (let above = stacks.at(-1); above && topOf(above) + above.names.length > topOf(stack); above = stacks.at(-1)) {
      stacks.pop();
      stack = { names: [...above.names, ...stack.names], sum: above.sum + stack.sum };
    }
    stacks.push(stack);
  }
  return new Map(stacks.flatMap((stack) => stack.names.map((name, index) => [name, topOf(stack) + index + 0.5])));
}
