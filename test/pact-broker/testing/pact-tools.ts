import { dirname, join } from 'node:path';
import { runNode } from '../../testing/run-readset';
import { tempProject } from '../../testing/temp-project';

const CLI = join(dirname(require.resolve('@pact-foundation/pact-cli/package.json')), 'bin/pact-broker.js');

/** `messages` is the content of every message, on the topic `orders`. */
const VERIFY = `const { Verifier, providerWithMetadata } = require('@pact-foundation/pact');
const { messages, ...options } = JSON.parse(process.argv[1]);
const produce = providerWithMetadata(() => messages, { kafka_topic: 'orders', contentType: 'application/json' });
if (messages) options.messageProviders = Object.fromEntries(Object.keys(messages).map((key) => ['the ' + key, produce]));
new Verifier(options).verifyProvider().catch((error) => { console.error(error.message); process.exitCode = 1; });`;

/** Pact's own command line and verifier, each in its own process. */
export function pactTools(url: string, token?: string) {
  const env = { PACT_BROKER_BASE_URL: url, PACT_BROKER_TOKEN: token, NO_COLOR: '1' };

  async function run(args: string[], more = {}) {
    const { code, stdout, stderr } = await runNode(args, { cwd: __dirname, env: { ...env, ...more } });
    return { code, output: stdout + stderr };
  }

  const attempt = (command: string) => run([CLI, ...command.split(' ')]);

  /** Its output, once it has succeeded. */
  async function pact(command: string) {
    const result = await attempt(command);
    expect({ command, ...result }).toEqual({ command, code: 0, output: expect.not.stringMatching(/❌|⚠/) });
    return result.output;
  }

  return {
    attempt,
    pact,
    publish: (document: object, options: string) =>
      pact(`publish ${tempProject({ 'pact.json': document }).dir} ${options}`),

    /** `can-i-deploy` or `can-i-merge`: true, false or null. */
    deployable: async (command: string) => {
      const { output } = await attempt(`${command} --output json`);
      const { summary } = JSON.parse(output.slice(output.indexOf('{'), output.lastIndexOf('}') + 1));
      return summary.deployable;
    },

    verify: (options: object, variables = {}) => {
      const common = {
        pactBrokerUrl: url,
        pactBrokerToken: token,
        consumerVersionSelectors: [{ mainBranch: true }],
        publishVerificationResult: true,
        logLevel: 'error',
      };
      return run(['-e', VERIFY, JSON.stringify({ ...common, ...options })], variables);
    },
  };
}
