import type { Paint } from '../terminal/painter';
import { renderGithub } from './render-github';
import { renderJson } from './render-json';
import { renderJunit } from './render-junit';
import { renderMarkdown } from './render-markdown';
import { renderText } from './render-text';
import type { Report } from './report';

export type ReportFormat = 'text' | 'json' | 'junit' | 'github' | 'markdown';

export const RENDERERS: Record<ReportFormat, (report: Report, paint: Paint, columns?: number) => string> = {
  text: renderText,
  json: ({ answer, link }) => renderJson(link ? { ...answer, link } : answer),
  junit: renderJunit,
  github: renderGithub,
  markdown: renderMarkdown,
};
