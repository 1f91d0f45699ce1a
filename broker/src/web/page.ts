import type { Fleet } from '@readset/rules';
import type { Session } from '../storage/session';
import type { Content } from './markup/html';

/** One request for a page, inside its transaction. */
export interface Visit {
  session: Session;
  fleet: Fleet;
  /** The application that the path names. */
  name: string;
  /** The query, in which an empty value counts as none. */
  query: Partial<Record<'environment' | 'version' | 'around' | 'q' | 'field' | 'channel', string>>;
  /** The broker's URL as the visitor reached it, for text that is to be copied. */
  origin: string;
}

export interface Page {
  title: string;
  body: Content;
  /** What the search box holds, and the environment that it searches. */
  search?: { q?: string; environment?: string };
}
