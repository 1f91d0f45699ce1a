import { formatTime } from '@readset/contract';
import { type Html, html } from './html';

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : `${noun}s`}`;
}

export function shortVersion(version: string): string {
  return version.replace(/^([\da-f]{10})[\da-f]{30,}$/, '$1');
}

export function clip(text: string, characters: number): string {
  return text.length <= characters ? text : `${text.slice(0, characters - 1)}…`;
}

/** A time to wait for, exactly as the commands give it. */
export function moment(time: number | string): Html {
  return html`<time datetime="${new Date(time).toISOString()}">${formatTime(time)}</time>`;
}

/** The day alone, with the time of day on hover. */
export function day(time: number | string): Html {
  const iso = new Date(time).toISOString();
  return html`<time datetime="${iso}" title="${formatTime(time)}">${iso.slice(0, 10)}</time>`;
}
