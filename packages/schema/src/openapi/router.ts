import { unescape } from 'node:querystring';

/** AWS API Gateway's `{proxy+}`, which takes the rest of the path. */
const GREEDY = /\/\{([^{}]*)\+\}$/;

interface Route<Target> {
  /** Each segment as literal text and parameter names by turns, starting and ending with text. */
  segments: string[][];
  /** The name of a greedy parameter after them. */
  rest?: string;
  /** Greater for a route that is more literal, from the left. */
  rank: string;
  target: Target;
}

/** Finds the path template that a request's path fits. */
export class Router<Target> {
  private readonly routes = new Map<string, Route<Target>[]>();

  /** A consumer's base URL may or may not hold a server's base path, so the template alone is a route too. */
  add(method: string, bases: string[], template: string, target: Target): void {
    const rest = GREEDY.exec(template)?.[1];
    for (const base of new Set([...bases, ''])) {
      const segments = segmentsOf(`${base}/${template.replace(GREEDY, '')}`).map((segment) =>
        segment.split(/\{([^{}]*)\}/),
      );
      const rank = segments
        .map((parts) => (parts.length === 1 ? 2 : parts.some((text, at) => at % 2 === 0 && text) ? 1 : 0))
        .join('');
      const key = `${method} ${rest === undefined ? segments.length : 'greedy'}`;
      if (!this.routes.has(key)) this.routes.set(key, []);
      this.routes.get(key)?.push({ segments, rest, rank, target });
    }
  }

  match(method: string, path: string): { target: Target; values: Map<string, string> } | undefined {
    const given = segmentsOf(path);
    let best: (Route<Target> & { values: Map<string, string> }) | undefined;
    const greedy = this.routes.get(`${method} greedy`)?.filter(({ segments }) => segments.length < given.length) ?? [];
    for (const route of [...(this.routes.get(`${method} ${given.length}`) ?? []), ...greedy]) {
      if (best && route.rank <= best.rank) continue;
      const values = new Map<string, string>();
      if (route.rest !== undefined) values.set(route.rest, given.slice(route.segments.length).join('/'));
      if (route.segments.every((parts, index) => fits(parts, given[index] ?? '', values))) best = { ...route, values };
    }
    return best;
  }
}

function segmentsOf(path: string): string[] {
  const segments = path.replace(/[?#].*/s, '').split('/');
  return segments.filter(Boolean).map((segment) => unescape(segment));
}

function fits(parts: string[], segment: string, values: Map<string, string>): boolean {
  const [prefix = ''] = parts;
  if (!segment.startsWith(prefix)) return false;
  let position = prefix.length;
  for (let index = 1; index < parts.length; index += 2) {
    const [name = '', text = ''] = parts.slice(index);
    const end = index + 2 === parts.length ? segment.lastIndexOf(text) : segment.indexOf(text, position + 1);
    if (end <= position) return false;
    values.set(name, segment.slice(position, end));
    position = end + text.length;
  }
  return position === segment.length;
}
