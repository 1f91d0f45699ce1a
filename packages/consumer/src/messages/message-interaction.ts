import { type ProviderState, ReadsetError } from '@readset/contract';
import type { Settings } from '../contract-options';
import type { Plain, Template } from '../matchers/matcher';
import { providerState } from '../provider-state';
import { refuseUnknown } from '../refuse-unknown';
import { testSite } from '../source/test-site';
import type { MessageContext } from './message-context';
import type { TopicOptions } from './reader';
import { type MessageDeclaration, runMessageTest } from './run-message-test';

function isPath(given: unknown): boolean {
  return typeof given === 'string' && !/^\s*[{[]|\n/.test(given);
}

/** One message that a consumer expects. `Content` is what its handler gets. */
export class MessageInteraction<Content = unknown> {
  private readonly declaration: MessageDeclaration;

  constructor(
    private readonly settings: Settings,
    description: string,
    states: ProviderState[],
  ) {
    this.declaration = { description, states, options: {}, ignores: [] };
  }

  given(state: string, parameters?: Record<string, unknown>): this {
    this.declaration.states.push(providerState(state, parameters));
    return this;
  }

  on(topic: string, options: TopicOptions = {}): this {
    if (typeof topic !== 'string' || !topic.trim() || typeof options !== 'object') {
      throw new ReadsetError('usage', "Give .on() one topic's name and then options, as in .on('orders', { schema }).");
    }
    if (![options.schema ?? '', ...[options.include ?? []].flat()].every(isPath)) {
      throw new ReadsetError('usage', "`schema` and `include` take paths, such as 'schemas/order.avsc', not contents.");
    }
    refuseUnknown(options, ['schema', 'type', 'include', 'decoding'], '.on()');
    Object.assign(this.declaration, { topic, options });
    return this;
  }

  /** The example. `null` is a tombstone. */
  withContent<Example>(example: Example): MessageInteraction<unknown extends Content ? Plain<Example> : Content>;
  withContent<Given>(example: Template<Given>): MessageInteraction<Given>;
  withContent(example: unknown): unknown {
    this.declaration.content = example;
    return this;
  }

  /** The envelope, such as `{ key, headers }`. */
  withMetadata(metadata: Record<string, unknown>): this {
    this.declaration.metadata = { ...this.declaration.metadata, ...metadata };
    return this;
  }

  /** States that the consumer doesn't need these fields. The code doesn't get them, and must not ask for them. */
  ignores(...paths: string[]): this {
    this.declaration.ignores.push(...paths);
    return this;
  }

  async executeTest<Event = Content, Result = unknown>(
    test: (event: Event, context: MessageContext<Event>) => Result,
  ): Promise<Awaited<Result>> {
    // oxlint-disable-next-line typescript/unbound-method
    return await runMessageTest(this.declaration, this.settings, testSite(this.executeTest), test);
  }
}
