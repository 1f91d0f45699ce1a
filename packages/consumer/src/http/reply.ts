import type { ServerResponse } from 'node:http';
import { applyGenerators, bodyBytes, type HttpResponse, type JsonObject, stringifyJson } from '@readset/contract';
import { without } from '../examples/without';
import type { Recorder } from '../recording/recorder';
import { watchJsonText } from '../tracking/json-texts';

/** The mock server frames and encodes the body itself. */
const FRAMING = /^(content-length|transfer-encoding|content-encoding)$/i;

/** Links are the only values that are generated: a test's other examples stay as they were written. */
function withLinksTo(url: string | undefined, response: HttpResponse): HttpResponse {
  if (!response.generators) return response;
  const parts = Object.entries(response.generators).map(([part, generators]) => [
    part,
    Object.fromEntries(
      Object.entries(generators as JsonObject).filter(([, one]) => (one as JsonObject).type === 'MockServerURL'),
    ),
  ]);
  return applyGenerators({ ...response, generators: Object.fromEntries(parts) }, { url });
}

/** One run's response to one interaction. It notices when the client gets a body that it doesn't parse in sight. */
export class Reply {
  sent = 0;
  private parsed = 0;
  private content?: string | Buffer;
  private release?: () => void;

  constructor(
    private readonly response: HttpResponse,
    private readonly recorder: Recorder,
  ) {}

  get headerNames(): string[] {
    return Object.keys(this.response.headers ?? {});
  }

  send(to: ServerResponse, serverUrl: string | undefined): void {
    const { status, headers = {}, body } = withLinksTo(serverUrl, this.response);
    this.sent++;
    this.content ??= body && (body.kind === 'json' ? this.jsonText(body.value) : bodyBytes(body));
    if (body?.contentType) to.setHeader('content-type', body.contentType);
    for (const [name, values] of Object.entries(headers)) if (!FRAMING.test(name)) to.setHeader(name, values);
    to.statusCode = status;
    to.end(this.content);
  }

  finish(): void {
    this.release?.();
    if (this.content && this.parsed < this.sent) this.recorder.untracked();
  }

  private jsonText(value: unknown): string {
    const json = stringifyJson(without(value, this.recorder.ignored));
    const { text, release } = watchJsonText(json, (parsed) => {
      this.parsed++;
      return this.recorder.track(parsed);
    });
    this.release = release;
    return text;
  }
}
