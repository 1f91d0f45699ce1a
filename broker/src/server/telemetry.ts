import type { Request, Response } from 'express';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Failure } from './face';

export type LogSink = (line: string) => void;
/** Notes one finished request. */
export type Observer = (request: Request, response: Response, startedAt: number, failure?: Failure) => void;

const BUCKETS_S = [0.001, 0.005, 0.02, 0.1, 0.5, 2, 10];

/** JSON logs and Prometheus metrics. No header, query string or body is ever logged. */
export class Telemetry {
  readonly registry = new Registry();
  readonly #sink?: LogSink;
  readonly #durations = new Histogram({
    name: 'readset_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['face', 'method', 'route'],
    buckets: BUCKETS_S,
    registers: [this.registry],
  });
  readonly #failures = new Counter({
    name: 'readset_request_failures_total',
    help: 'Requests that were refused or that failed.',
    labelNames: ['face', 'method', 'route', 'status'],
    registers: [this.registry],
  });

  constructor(sink?: LogSink) {
    this.#sink = sink;
    new Gauge({
      name: 'process_resident_memory_bytes',
      help: 'Resident memory size in bytes.',
      registers: [this.registry],
      collect() {
        this.set(process.memoryUsage.rss());
      },
    });
  }

  log(level: 'info' | 'warn' | 'error', message: string, facts: object = {}): void {
    this.#sink?.(JSON.stringify({ time: new Date().toISOString(), level, message, ...facts }));
  }

  /** `route` is the pattern, so that callers can't make series without end. */
  observer(labels: { face: string; method: string; route: string }): Observer {
    return ({ method, path }, { statusCode: status }, startedAt, failure) => {
      const ms = performance.now() - startedAt;
      this.#durations.observe(labels, ms / 1000);
      if (status >= 400) this.#failures.inc({ ...labels, status });
      // Look-ups are too many and too cheap to log.
      else if (method === 'GET') return;
      const cause = status >= 500 ? ((failure?.error as Error | undefined)?.stack ?? failure?.message) : undefined;
      const facts = { method, path: path.slice(0, 500), status, ms: Math.round(ms), code: failure?.code, cause };
      this.log(status >= 500 ? 'error' : status >= 400 ? 'warn' : 'info', 'request', facts);
    };
  }
}
