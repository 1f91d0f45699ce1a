import type { CommandDefinition } from './command-definition';

type Entry = [name: string, summary: string, load: () => Promise<{ command: CommandDefinition }>];

/** By their headings in the help. Only the command that runs is loaded. */
export const COMMAND_LIST: Record<string, Entry[]> = {
  'Building:': [
    ['publish', "Publish this version's contracts and schemas", () => import('./commands/publish.js')],
    ['verify', 'Check this producer against its consumers', () => import('./commands/verify.js')],
  ],
  'Deploying:': [
    ['can-i-deploy', 'Ask whether versions are safe to deploy', () => import('./commands/can-i-deploy.js')],
    ['plan', 'Find an order in which versions can be deployed', () => import('./commands/plan.js')],
    ['canary', "Decode real records with a consumer's contract", () => import('./commands/canary.js')],
    ['record-deployment', 'Record that a version was deployed', () => import('./commands/record-deployment.js')],
    ['record-undeployment', 'Record that an application left', () => import('./commands/record-undeployment.js')],
    ['record-release', 'Record a release that lives beside others', () => import('./commands/record-release.js')],
    ['record-support-ended', 'Record the end of a release', () => import('./commands/record-support-ended.js')],
    ['record-purge', "Record that a topic's old records are gone", () => import('./commands/record-purge.js')],
    ['create-environment', 'Add an environment', () => import('./commands/create-environment.js')],
  ],
  'Retiring a field:': [
    ['can-i-drop', 'Ask whether, or when, a field or channel can go', () => import('./commands/can-i-drop.js')],
    ['fields', 'Show which consumer reads which field', () => import('./commands/fields.js')],
  ],
  'Schemas:': [
    ['check', 'Check schema files by a compatibility mode', () => import('./commands/check.js')],
    ['register', "Register this producer's schemas", () => import('./commands/register.js')],
    ['lint', 'Find what will make a schema hard to change', () => import('./commands/lint.js')],
  ],
  'The broker:': [
    ['broker', 'Serve the broker', () => import('./commands/broker.js')],
    ['export', "Back a broker's database up", () => import('./commands/export.js')],
    ['import', 'Restore a backup into an empty database', () => import('./commands/import.js')],
    ['prune', 'Remove old versions that no gate can need', () => import('./commands/prune.js')],
  ],
  'Learning:': [['demo', 'Play the shop example from end to end', () => import('./commands/demo.js')]],
};
