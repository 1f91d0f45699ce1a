import { formatDuration, pageUrls, versioned } from '@readset/contract';
import type { RetainedSchema, Timeline } from '@readset/rules';
import { type Content, type Html, html } from '../markup/html';
import { day, moment } from '../markup/times';

const MOST_CHANGES = 4;
const SHORTEST_REACH_MS = 60_000;
const DAY_MS = 86_400_000;

/** For each topic, a bar for each schema: solid while it is written, then hollow while its records remain. */
export function timelineSection(timelines: Timeline[], environment: string, now: number): Content {
  return (
    timelines.length > 0 &&
    html`<section><div class="heading"><h2>Schemas still retained in ${environment}</h2>
<p class="key"><span class="written">written</span><span class="kept">records remain</span></p></div>
${timelines.map((timeline) => topicCard(timeline, environment, now))}</section>`
  );
}

function topicCard({ topic, retentionMs, schemas }: Timeline, environment: string, now: number): Html {
  if (retentionMs === undefined || schemas.length === 0) {
    return html`<div class="card timeline"><h3><code>${topic}</code> <span class="muted">holds no known records</span></h3></div>`;
  }
  const isForever = retentionMs === Infinity;
  // The present is in the middle, and the axis reaches as far either way.
  const reach = isForever
    ? Math.max(DAY_MS, now - (schemas[0]?.since ?? now))
    : Math.max(SHORTEST_REACH_MS, retentionMs);
  const percent = (time: number): number => Math.min(100, Math.max(0, 50 + (50 * (time - now)) / reach));
  const bar = (kind: string, from: number, to: number): Html =>
    html`<rect class="${kind}" x="${percent(from).toFixed(2)}%" width="${Math.max(0.6, percent(to) - percent(from)).toFixed(2)}%" y="9" height="10" rx="3"/>`;

  const rows = schemas.map((schema, index) => {
    const { producer, versions, since, until } = schema;
    const version = versions.at(-1) ?? '';
    const fate =
      until === undefined
        ? 'still written'
        : isForever
          ? html`last written ${day(until)}, and never expires`
          : html`expires ${moment(until + retentionMs)}`;
    const previous = schemas.slice(0, index).findLast((other) => other.producer === producer);
    return html`<li><div><a href="${pageUrls.application(producer, { version, environment })}">${versioned(producer, version)}</a>
${versions.length > 1 && html`<span class="muted">and ${versions.length - 1} earlier</span>`}
<small>${fate}</small>${previous && html`<small>${changes(previous, schema)}</small>`}</div>
<svg height="28" aria-hidden="true">${bar('kept', until ?? now, (until ?? now) + retentionMs)}${bar('written', since, until ?? now)}</svg></li>`;
  });
  return html`<div class="card timeline">
<h3><code>${topic}</code> <span class="muted">keeps records ${isForever ? 'for ever' : `for ${formatDuration(retentionMs)}`}</span></h3>
<ol>${rows}</ol><p class="axis" aria-hidden="true">${day(now - reach)}<b>now</b>${day(now + reach)}</p></div>`;
}

function changes({ fields: before }: RetainedSchema, { fields: after }: RetainedSchema): string {
  const all = [
    ...[...after].flatMap(([path, type]) => {
      const old = before.get(path);
      if (old === undefined) return `adds ${path}`;
      return old === type ? [] : `${path}: ${old} → ${type}`;
    }),
    ...[...before.keys()].flatMap((path) => (after.has(path) ? [] : `drops ${path}`)),
  ];
  const more = all.length > MOST_CHANGES ? [`${all.length - MOST_CHANGES} more`] : [];
  return [...all.slice(0, MOST_CHANGES), ...more].join(', ');
}
