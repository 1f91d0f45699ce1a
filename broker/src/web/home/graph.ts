import { pageUrls, shortVersion } from '@readset/contract';
import type { Link, Resident } from '@readset/rules';
import { type Html, html } from '../markup/html';
import { arrangeGraph, type ChannelNode } from './arrange-graph';
import { labelLines } from './label-lines';
import { LINK_STATES } from './link-states';

interface Column {
  x: number;
  width: number;
  /** How much of a name fits on a line. */
  characters: number;
}

interface Size {
  name: 'wide' | 'narrow';
  producer: Column;
  channel: Column;
  consumer: Column;
}

/** Text that shrank with one drawing would be unreadable on a phone, so there are two, and the stylesheet shows one. */
const SIZES: Size[] = [
  {
    name: 'wide',
    producer: { x: 1, width: 210, characters: 25 },
    channel: { x: 300, width: 300, characters: 35 },
    consumer: { x: 829, width: 210, characters: 25 },
  },
  {
    name: 'narrow',
    producer: { x: 1, width: 76, characters: 10 },
    channel: { x: 91, width: 134, characters: 19 },
    consumer: { x: 263, width: 76, characters: 10 },
  },
];

const [HEADINGS, ROW, NODE, LINE] = [28, 48, 38, 15];
const yOf = (row: number): number => Math.round(HEADINGS + row * ROW);
const rightOf = ({ x, width }: Column): number => x + width;

export function graph(links: Link[], live: Resident[], environment: string, around?: string): Html {
  const { producers, channels, consumers, rows } = arrangeGraph(links, around);
  const versions = new Map(live.map((resident) => [resident.application, resident.versions]));
  // A marked link is drawn last, over those that cross it.
  const edges = channels
    .flatMap((node) => node.links.map((link) => ({ node, link })))
    .sort((a, b) => Number(a.link.state !== 'sound') - Number(b.link.state !== 'sound'));

  const application = (size: Size, column: Column, [name, row]: [string, number]): Html => {
    const there = versions.get(name)?.map(({ version }) => `@${shortVersion(version)}`);
    const note = there?.join(', ') ?? 'absent';
    const hasRoom = size.name === 'wide' && name.length + note.length + 2 <= column.characters;
    const kind = name === around ? 'chosen' : there ? 'present' : 'absent';
    return html`<a class="node ${kind}" href="${pageUrls.application(name, { environment })}"><title>${name} (${note})</title>
${box(column, row, 8)}${label(name, column, column.x + (size.name === 'wide' ? 14 : 6), row)}
${hasRoom && html`<text class="aside" x="${rightOf(column) - 12}" y="${yOf(row)}">${note}</text>`}</a>`;
  };

  const drawings = SIZES.map(
    (
      size,
    ) => html`<svg class="${size.name}-only" viewBox="0 0 ${rightOf(size.consumer) + 1} ${yOf(rows)}" role="group" aria-label="Producers, channels and consumers">
${(['producer', 'channel', 'consumer'] as const).map((role) => html`<text class="column" x="${size[role].x + size[role].width / 2}" y="8">${role}s</text>`)}
${channels.map((node) => node.producers.map((name) => curve(size.producer, producers.get(name) ?? 0, size.channel, node.row)))}
${edges.map(({ node, link }) => edge(size, node, link, consumers.get(link.consumer) ?? 0))}
${[...producers].map((placed) => application(size, size.producer, placed))}
${channels.map((node) => channelNode(size.channel, node))}
${[...consumers].map((placed) => application(size, size.consumer, placed))}</svg>`,
  );
  return html`<figure class="card graph">${drawings}</figure>`;
}

function box({ x, width }: Column, row: number, radius: number): Html {
  return html`<rect x="${x}" y="${yOf(row) - NODE / 2}" width="${width}" height="${NODE}" rx="${radius}"/>`;
}

function label(name: string, { characters }: Column, x: number, row: number): Html[] {
  return labelLines(name, characters).map(
    (line, index, { length }) =>
      html`<text x="${x}" y="${yOf(row) + (index - (length - 1) / 2) * LINE}">${line}</text>`,
  );
}

function curve(from: Column, fromRow: number, to: Column, toRow: number): Html {
  const middle = (rightOf(from) + to.x) / 2;
  const [start, end] = [yOf(fromRow), yOf(toRow)];
  return html`<path d="M${rightOf(from)} ${start}C${middle} ${start} ${middle} ${end} ${to.x} ${end}"/>`;
}

function edge(size: Size, node: ChannelNode, link: Link, row: number): Html {
  const { tone, word, sign } = LINK_STATES[link.state];
  const [x, y] = [(rightOf(size.channel) + size.consumer.x) / 2, (yOf(node.row) + yOf(row)) / 2];
  return html`<g class="link ${sign && `marked ${tone}`}" role="img"><title>${nameOf(node)} to ${link.consumer}: ${word}</title>
${curve(size.channel, node.row, size.consumer, row)}
${sign && html`<circle cx="${x}" cy="${y}" r="9"/><text x="${x}" y="${y}">${sign}</text>`}</g>`;
}

function channelNode(column: Column, node: ChannelNode): Html {
  return html`<a class="node channel" href="${pageUrls.fields(node.producers[0] ?? '')}"><title>${nameOf(node)}: its fields</title>
${box(column, node.row, 14)}${label(nameOf(node), column, column.x + column.width / 2, node.row)}</a>`;
}

function nameOf({ channel }: ChannelNode): string {
  if (channel.kind === 'topic') return channel.topic;
  return channel.kind === 'http' ? 'HTTP API' : 'messages';
}
