import { BrokerClient } from '@readset/client';
import { send } from '../../../broker/src/testing/send';

/** The requests that Pact's clients make, without the cost of a process for each. */
export function halClient(url: string) {
  async function call(method: string, path: string, body?: unknown) {
    const { status, text } = await send(url, path.replace(url, ''), { method, body: JSON.stringify(body) });
    return { status, body: text && JSON.parse(text) };
  }

  async function ok(method: string, path: string, body?: unknown) {
    const response = await call(method, path, body);
    expect([path, response.status < 300, response.body.error]).toEqual([path, true, undefined]);
    return response.body;
  }

  const pactPath = (consumer: string, version: string, provider: string) =>
    `/pacts/provider/${provider}/consumer/${consumer}/version/${version}`;

  return {
    call,
    ok,
    readset: new BrokerClient({ url }),

    publish: (pact: any, version: string, more: { branch?: string; tags?: string[] } = {}) =>
      ok('POST', '/contracts/publish', {
        pacticipantName: pact.consumer.name,
        pacticipantVersionNumber: version,
        contracts: [{ providerName: pact.provider.name, content: btoa(JSON.stringify(pact)) }],
        ...more,
      }),

    /** Reports on shop's pact with `consumer@version`: on all of it, or on each interaction that is named. */
    report: async (subject: string, providerApplicationVersion: string, outcome: boolean | Record<string, boolean>) => {
      const [consumer, version] = subject.split('@');
      const { interactions, _links } = await ok('GET', pactPath(consumer!, version!, 'shop'));
      const testResults = Object.entries(outcome).map(([field, success]) => ({
        interactionId: interactions.find(({ description }: any) => description === `the ${field}`)._id,
        success,
      }));
      const result =
        typeof outcome === 'boolean'
          ? { success: outcome }
          : { success: testResults.every(({ success }) => success), testResults };
      await ok('POST', _links['pb:publish-verification-results'].href, { providerApplicationVersion, ...result });
    },

    /** Each of `versions` is `application@version`, or one selector's parameters. */
    matrix: (versions: (string | Record<string, string>)[], rest = '') => {
      const selectors = versions.map((each) =>
        typeof each === 'string' ? { pacticipant: each.split('@')[0], version: each.split('@')[1] } : each,
      );
      const query = selectors.flatMap(Object.entries).map(([key, value]) => `q[][${key}]=${value}`);
      return call('GET', `/matrix?${[...query, rest].join('&')}`);
    },
  };
}
