import type { Request } from 'express';
import { RegistryError } from '../registry-error';
import type { Showing, VersionName } from '../storage/subject-versions';
import { LAST_NUMBER } from '../submission';

/** Older clients fail on members that they don't know, so newer ones ask for them. */
export const UNKNOWN_MEMBERS_HEADER = 'confluent-accept-unknown-properties';

/** A request, read as Confluent's registry reads it. */
export class RegistryCall {
  readonly #query: URLSearchParams;

  constructor(readonly request: Request<Record<string, string>>) {
    this.#query = new URLSearchParams(/\?.*/s.exec(request.url)?.[0]);
  }

  /** Empty on a route that has none. */
  get subject(): string {
    return unqualified(this.request.params.subject ?? '');
  }

  get version(): VersionName {
    const text = this.request.params.version?.trim().toLowerCase() ?? '';
    if (text === 'latest' || text === '-1') return 'latest';
    if (isNumber(text)) return Number(text);
    throw new RegistryError('invalid-version', `A version is a number from 1 to ${LAST_NUMBER}, or "latest".`);
  }

  get id(): number {
    const text = this.request.params.id ?? '';
    if (isNumber(text)) return Number(text);
    throw new RegistryError('schema-not-found', `Schema ${text.slice(0, 40)} not found.`);
  }

  get showing(): Showing {
    return this.flag('deletedOnly') ? 'deleted' : this.flag('deleted') ? 'all' : 'live';
  }

  get subjectPrefix(): string {
    return unqualified(this.text('subjectPrefix') ?? '');
  }

  get takesGuid(): boolean {
    return this.request.headers[UNKNOWN_MEMBERS_HEADER] === 'true';
  }

  text(name: string): string | undefined {
    return this.#query.get(name) ?? undefined;
  }

  /** Python writes `True`. */
  flag(name: string): boolean {
    return this.text(name)?.toLowerCase() === 'true';
  }

  /** With no positive `limit`, the rest of the list. */
  page<T>(list: T[]): T[] {
    const count = (name: string): number => Math.max(0, Number(this.text(name)) || 0);
    return list.slice(count('offset'), count('offset') + (count('limit') || Infinity));
  }
}

function isNumber(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LAST_NUMBER;
}

/** Takes off the name of the default context, or the wildcard for all contexts. */
function unqualified(subject: string): string {
  return subject.replace(/^:[.*]:/, '');
}
