import type { Answer } from '@readset/contract';
import { type Content, type Html, html } from '../markup/html';
import { moment } from '../markup/times';
import type { Tone } from './status';

const VERDICTS = {
  yes: { tone: 'good', word: 'Yes' },
  no: { tone: 'bad', word: 'No' },
  unknown: { tone: 'unknown', word: 'Unknown' },
} as const;

/** A no that waiting alone will turn is shown apart. */
export function verdictOf({ verdict, safeAfter }: Omit<Answer, 'findings'>): { tone: Tone; word: string } {
  return safeAfter ? { tone: 'wait', word: 'Not yet' } : VERDICTS[verdict];
}

/** A gate's answer, with the command that gives the same. */
export function verdictPanel(answer: Answer, detail: Content, command: string[]): Html {
  const { tone, word } = verdictOf(answer);
  return html`<div class="verdict ${tone}">
<p class="word">${word}</p>
<p>${detail} ${answer.safeAfter && html`Waiting is enough: it becomes a yes at <b>${moment(answer.safeAfter)}</b>.`}</p>
<code>readset ${command.map(quoted).join(' ')}</code></div>`;
}

/** It is there to be pasted into a shell. */
function quoted(argument: string): string {
  return /^[\w@./:=+-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}
