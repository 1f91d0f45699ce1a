import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HUB, publicationOf, REVISIONS } from './build-fleet.mjs';

/** A version of the hub whose schema has yet to be compared with any contract. */
export function novelPublication(fleet) {
  const version = crypto.randomUUID();
  const publication = publicationOf(fleet, 0, REVISIONS + 1);
  const { files } = publication.offer.topics['topic-0'].schemas[0];
  files['event.avsc'] = JSON.stringify({ ...JSON.parse(files['event.avsc']), doc: version });
  return { ...publication, branch: 'topic', version };
}

/** What the hub's pipeline does, each as a call of the client and as a command. It writes the hub's files to `folder`. */
export function hubJobs(fleet, folder) {
  const next = publicationOf(fleet, 0, REVISIONS + 1);
  mkdirSync(join(folder, 'contracts'), { recursive: true });
  next.contracts.forEach((pact, at) => writeFileSync(join(folder, `contracts/${at}.json`), JSON.stringify(pact)));
  writeFileSync(join(folder, 'event.avsc'), next.offer.topics['topic-0'].schemas[0].files['event.avsc']);
  writeFileSync(
    join(folder, 'readset.yaml'),
    `producer: ${HUB}\ntopics:\n  topic-0: { schema: event.avsc, retention: 7d }\n`,
  );

  const question = { environment: 'production', versions: [{ application: HUB, version: next.version }] };
  const deployment = `${HUB}@${next.version} --to production`;
  const field = `field${fleet.hubFields - 1}`;
  return {
    'can-i-deploy': { call: (client) => client.canIDeploy(question), args: () => deployment },
    plan: { call: (client) => client.plan(question), args: () => deployment },
    verify: { call: (client) => client.verify({ offer: next.offer }), args: () => '--version next' },
    'can-i-drop': { call: (client) => client.canIDrop({ producer: HUB, field }), args: () => `${HUB} ${field}` },
    fields: { call: (client) => client.fields({ producer: HUB }), args: () => HUB },
    publish: {
      call: (client) => client.publish({ ...next, branch: 'topic', version: crypto.randomUUID() }),
      args: () => `--branch topic --version ${crypto.randomUUID()}`,
    },
  };
}
