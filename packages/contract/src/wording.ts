export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. Loading `Intl.ListFormat` would add a tenth to a command's time. */
export function listed(names: string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** A commit hash is cut short. */
export function shortVersion(version: string): string {
  return /^[\da-f]{40,}$/.test(version) ? version.slice(0, 10) : version;
}

/** The same for each `APP@COMMIT` in a sentence. */
export function withShortCommits(text: string): string {
  return text.replace(/(?<=@)[\da-f]{40,}(?![\w+-]|\.\w)/g, shortVersion);
}

/** As it is typed on the command line. */
export function versioned(application: string, version?: string): string {
  return version === undefined ? application : `${application}@${shortVersion(version)}`;
}
