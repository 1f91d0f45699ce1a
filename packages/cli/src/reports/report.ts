import type { Answer, CheckedPair, Verdict } from '@readset/contract';

/** An answer with what a reader needs around it. Every format is rendered from this. */
export interface Report {
  /** The question, such as `can-i-deploy billing@2 --to production`. */
  title: string;
  answer: Answer & { checked?: CheckedPair[] };
  /** For each verdict, the sentence that follows "Yes:", "No:" or "Unknown:". A listing has none. */
  conclusions?: Record<Verdict, string>;
  tables?: Table[];
  /** Sentences that close the report, such as the next step. */
  closing?: string[];
  /** The broker's page that explains the answer. */
  link?: string;
  /** The applications whose source is at hand. Annotations point into a consumer's code only if it is one of them. */
  ownApplications?: string[];
  /** What the findings' paths are relative to, if not the working directory. */
  projectDir?: string;
}

export interface Table {
  caption: string;
  header: string[];
  rows: string[][];
}
