import {
  clipped,
  counted,
  type Finding,
  pageUrls,
  type Severity,
  shortVersion,
  stringifyJson,
} from '@readset/contract';
import { type Content, type Html, html } from '../markup/html';
import { prose } from '../markup/prose';
import { status, type Tone } from './status';

const SEVERITIES: Record<Severity, [Tone, string]> = {
  break: ['bad', 'Break'],
  risk: ['warn', 'Risk'],
  unknown: ['unknown', 'Unknown'],
  note: ['note', 'Note'],
};

/** A minified schema is one long line, and a witness can have thousands of values. */
const LONGEST_LINE = 400;
const LONGEST_WITNESS = 2000;

/** What blocks is in full view, and the rest is folded. */
export function findingList(findings: Finding[]): Html {
  const blocking = findings.filter((finding) => finding.blocking);
  const others = findings.filter((finding) => !finding.blocking);
  return html`${blocking.map(findingCard)}${
    others.length > 0 &&
    html`<details class="fold"><summary>${counted(others.length, 'finding')} that ${others.length === 1 ? 'does' : 'do'} not block</summary>
${others.map(findingCard)}</details>`
  }`;
}

function findingCard(finding: Finding): Html {
  const { severity, rule, excused, message, field, channel, schemaLine, witness, remedy, environment } = finding;
  const party = (name?: string, version?: string, place?: string): Content =>
    name &&
    html`<a href="${pageUrls.application(name, { version: version || undefined, environment })}">${name}${version && `@${shortVersion(version)}`}</a>
${place && html`<code>${place}</code>`}`;
  const facts: [string, Content][] = [
    [field ? 'Field' : 'Channel', channel && html`${field && html`<code>${field}</code> on `}<code>${channel}</code>`],
    ['Consumer', party(finding.consumer, finding.consumerVersion, finding.location)],
    ['Test', finding.interaction],
    ['Producer', party(finding.producer, finding.producerVersion, finding.schemaLocation)],
    ['Schema', schemaLine && html`<pre>${clipped(schemaLine.trim(), LONGEST_LINE)}</pre>`],
    [
      'Witness',
      witness !== undefined &&
        html`<pre>${clipped(stringifyJson(witness, 1).replace(/\n */g, ' '), LONGEST_WITNESS)}</pre>`,
    ],
    ['Next', remedy && prose(remedy)],
  ];
  return html`<article class="card finding">
<p class="kind">${status(...SEVERITIES[severity])} <code>${rule}</code> ${excused && html`<span class="tag">${excused.replace('-', ' ')}</span>`}</p>
<h3>${prose(message)}</h3>
<dl>${facts.map(([label, value]) => value && html`<dt>${label}</dt><dd>${value}</dd>`)}</dl></article>`;
}
