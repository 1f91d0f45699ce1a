import { facesOf } from '../faces';
import { openStore } from '../storage/open-store';
import { accessGuard } from './access-guard';
import { type AccessSettings, checkAccessSettings } from './access-settings';
import { createApp } from './create-app';
import { listen } from './listen';
import { operationsFace } from './operations-face';
import { type LogSink, Telemetry } from './telemetry';

export interface BrokerOptions extends AccessSettings {
  /** A SQLite file, `:memory:`, or a `postgres://` URL. */
  db?: string;
  /** 0 takes a free one. */
  port?: number;
  host?: string;
  /** Takes each log line, a JSON object. Without it the broker is silent. */
  log?: LogSink;
  /** The clock, for a demo or a test in which days must pass. */
  now?: () => Date;
}

export interface RunningBroker {
  url: string;
  /** Answers the requests under way, then closes the database. */
  close(): Promise<void>;
}

export async function startBroker(options: BrokerOptions = {}): Promise<RunningBroker> {
  const { db = 'readset.sqlite', port = 9292, log, now } = options;
  // To Node, an empty host means every address.
  const host = options.host?.trim() || '127.0.0.1';
  const guard = accessGuard(checkAccessSettings(host, options));
  const telemetry = new Telemetry(log);
  const store = await openStore(db, { now });
  try {
    const server = await listen(
      createApp([...facesOf(store), operationsFace(store, telemetry)], guard, telemetry),
      port,
      host,
    );
    telemetry.log('info', 'listening', { url: server.url });
    const stop = async (): Promise<void> => {
      await server.close();
      await store.close();
      telemetry.log('info', 'stopped');
    };
    let stopping: Promise<void> | undefined;
    return { url: server.url, close: () => (stopping ??= stop()) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
