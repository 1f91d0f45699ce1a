import { send } from '../../../broker/src/testing/send';

export interface Reply {
  status: number;
  body: any;
}

/** Plain requests to a registry, written like `GET /subjects`. */
export function registryAt(url: string) {
  async function ask(line: string, body?: unknown, headers?: Record<string, string>): Promise<Reply> {
    const [method, path] = line.split(' ') as [string, string];
    const { status, text } = await send(url, path, { method, headers, body: JSON.stringify(body) });
    return { status, body: JSON.parse(text) };
  }
  /** The answer's body, or its error code. */
  async function result(line: string, body?: unknown) {
    const reply = await ask(line, body);
    if (reply.status === 200) return reply.body;
    expect([String(reply.body.error_code).slice(0, 3), typeof reply.body.message]).toEqual([
      `${reply.status}`,
      'string',
    ]);
    return `error ${reply.body.error_code}`;
  }
  return {
    ask,
    result,
    /** The id, or the error code. */
    register: async (subject: string, body: unknown, query = '') => {
      const answer = await result(`POST /subjects/${encodeURIComponent(subject)}/versions${query}`, body);
      return answer.id ?? answer;
    },
  };
}
