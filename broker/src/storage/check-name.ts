import { limits, ReadsetError } from '@readset/contract';

/** Refuses what can't be a key, or could forge a line of a report. `kind` is, say, "version". */
export function checkName(kind: string, name: string): void {
  if (name.length > limits.nameLength) {
    const start = JSON.stringify(`${name.slice(0, 40)}…`);
    throw new ReadsetError(
      'over-limit',
      `The ${kind} ${start} is longer than the limit of ${limits.nameLength} characters.`,
    );
  }
  if (name.trim() === '') throw new ReadsetError('bad-input', `The ${kind} has an empty name. Is a variable unset?`);
  if (name.trim() !== name || /[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new ReadsetError(
      'bad-input',
      `The ${kind} ${JSON.stringify(name)} has a control character, or a space at one end. Remove it.`,
    );
  }
}
