import { html } from '../markup/html';
import type { Page } from '../page';

/** What an empty broker shows. */
export function welcomePage(origin: string): Page {
  const steps = [
    {
      title: 'Point your pipelines at this broker',
      text: 'If it has tokens, set READSET_BROKER_TOKEN too.',
      commands: [`export READSET_BROKER_URL=${origin}`],
    },
    {
      title: 'Publish a consumer',
      text: 'Its tests record which fields its code reads, and write them as contracts.',
      commands: ['npm test', 'readset publish --version 1 --branch main'],
    },
    {
      title: 'Publish its producer',
      text: 'Run these beside the readset.yaml that names its topics and schemas.',
      commands: ['readset verify', 'readset publish --version 1 --branch main'],
    },
    {
      title: 'Ask before each deployment, and record it after',
      text: 'This page then draws who reads what.',
      commands: [
        'readset can-i-deploy checkout@1 --to production',
        'readset record-deployment checkout@1 --to production',
      ],
    },
  ];
  const body = html`<header class="title"><p class="eyebrow">The broker is running</p><h1>Nothing is published yet</h1>
<p class="lede">Four steps fill it. To see an example first, run <code>readset demo</code>.</p></header>
<ol class="steps">${steps.map(
    ({ title, text, commands }) => html`<li><h2>${title}</h2><p>${text}</p><pre>${commands.join('\n')}</pre></li>`,
  )}</ol>`;
  return { title: 'Welcome', body };
}
