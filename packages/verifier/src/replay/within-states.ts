import { isJsonObject, type JsonObject, type ProviderState } from '@readset/contract';
import { type Problem, reasonOf } from './problem';
import type { ReplayContext } from './replay-context';
import { withinTime } from './within-time';

type Action = 'setup' | 'teardown';

/** Pact's handler for the interactions that name no state. */
const NO_STATE: ProviderState = { name: '' };

async function changeState(
  { name, params = {} }: ProviderState,
  action: Action,
  consumer: string,
  { settings, connection }: ReplayContext,
): Promise<unknown> {
  const handler = settings.stateHandlers.get(name);
  if (handler) {
    const steps = typeof handler === 'function' ? { setup: handler } : handler;
    return withinTime(settings.timeoutMs, () => steps[action]?.(params));
  }
  if (!settings.stateUrl || name === NO_STATE.name) return undefined;
  const change = connection.post(settings.stateUrl, { consumer, state: name, states: [name], params, action });
  // Pact makes teardown calls optional, so many state endpoints refuse them.
  const response = await (action === 'setup' ? change : change.catch(() => undefined));
  return response?.body?.kind === 'json' ? response.body.value : undefined;
}

/** A handler often returns a database's model, id or date, which Pact would have sent as JSON. */
function asSent(value: unknown): unknown {
  const { toJSON } = Object(value) as { toJSON?: unknown };
  return typeof toJSON === 'function' ? toJSON.call(value) : value;
}

/** Sets the states up, calls `run` with their parameters and what their handlers returned, and tears them down. */
export async function withinStates(
  states: ProviderState[],
  consumer: string,
  context: ReplayContext,
  run: (values: JsonObject) => Promise<Problem[]>,
): Promise<Problem[]> {
  const { beforeEach, afterEach, timeoutMs } = context.settings;
  const failures: Problem[] = [];
  const attempt = (step: string, work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: unknown) => {
      failures.push({ rule: 'replay-state-failed', detail: `${step} failed: ${reasonOf(error)}` });
    });
  const change = (state: ProviderState, action: Action): Promise<unknown> =>
    attempt(`the ${action} of the state "${state.name}"`, changeState(state, action, consumer, context));

  if (beforeEach) await attempt('beforeEach', withinTime(timeoutMs, beforeEach));
  if (failures.length > 0) return failures;
  const entered: ProviderState[] = [];
  let values: JsonObject = {};
  for (const state of states.length > 0 ? states : [NO_STATE]) {
    const returned = asSent(await change(state, 'setup'));
    if (failures.length > 0) break;
    entered.unshift(state);
    const supplied = Object.entries(isJsonObject(returned) ? returned : {}).map(([key, value]) => [key, asSent(value)]);
    values = { ...state.params, ...values, ...Object.fromEntries(supplied) };
  }
  const problems = failures.length === 0 ? await run(values) : [];
  for (const state of entered) await change(state, 'teardown');
  if (afterEach) await attempt('afterEach', withinTime(timeoutMs, afterEach));
  return [...problems, ...failures];
}
