import {
  type ApplicationVersion,
  type CheckedPair,
  counted,
  type DeployAnswer,
  pageUrls,
  shortVersion,
  versioned,
} from '@readset/contract';
import { type Html, html } from '../markup/html';
import { findingList } from '../parts/finding-list';
import { status } from '../parts/status';
import { verdictOf, verdictPanel } from '../parts/verdict';

/** The `can-i-deploy` answer, under a form that asks it of another version or environment. */
export function deploySection(
  answer: DeployAnswer,
  { application, version }: ApplicationVersion,
  environment: string,
  choices: { versions: string[]; environments: string[] },
): Html {
  const blocking = answer.findings.filter((finding) => finding.blocking).length;
  const pairs = counted(answer.checked.length, 'pair');
  const detail = blocking > 0 ? `${counted(blocking, 'blocking finding')}.` : `Nothing blocks it, in ${pairs} checked.`;
  return html`<section><div class="heading"><h2>Can version ${shortVersion(version)} go to ${environment}?</h2>
<form class="ask" action="${pageUrls.application(application)}">
${select('version', choices.versions, version)}${select('environment', choices.environments, environment)}<button>Ask</button></form></div>
${verdictPanel(answer, detail, ['can-i-deploy', `${application}@${version}`, '--to', environment])}
${findingList(answer.findings)}
${
  answer.checked.length > 0 &&
  html`<details class="fold"><summary>${pairs} of versions checked</summary>${pairTable(answer.checked, environment)}</details>`
}</section>`;
}

function select(name: string, values: string[], chosen: string): Html {
  const options = values.map(
    (value) => html`<option value="${value}"${value === chosen && html` selected`}>${shortVersion(value)}</option>`,
  );
  return html`<select name="${name}" aria-label="${name}">${options}</select>`;
}

function pairTable(checked: CheckedPair[], environment: string): Html {
  const cell = (name: string, version = ''): Html =>
    html`<td><a href="${pageUrls.application(name, { version, environment })}">${versioned(name, version)}</a></td>`;
  const rows = checked.map((pair) => {
    const { tone, word } = verdictOf(pair);
    return html`<tr>${cell(pair.consumer, pair.consumerVersion)}${cell(pair.producer, pair.producerVersion)}<td>${status(tone, word)}</td></tr>`;
  });
  return html`<div class="card scroll"><table class="list">
<thead><tr><th scope="col">Consumer</th><th scope="col">Producer</th><th scope="col">Fit</th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
}
