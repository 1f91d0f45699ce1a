import { formatTime } from '@readset/contract';
import { type Html, html } from './html';

/** A time to wait for, exactly as the commands give it. */
export function moment(time: number | string): Html {
  return html`<time datetime="${new Date(time).toISOString()}">${formatTime(time)}</time>`;
}

/** The day alone, with the time of day on hover. */
export function day(time: number | string): Html {
  const iso = new Date(time).toISOString();
  return html`<time datetime="${iso}" title="${formatTime(time)}">${iso.slice(0, 10)}</time>`;
}
