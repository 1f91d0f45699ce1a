import type { ApplicationVersion } from '@readset/contract';
import { applicationNames } from '../storage/applications';
import { loadPactDocument } from '../storage/content';
import { describeEnvironment, describeVersion } from '../storage/descriptions';
import { environmentNames } from '../storage/environments';
import { withFullCommit } from '../storage/with-full-commit';
import { ANSWERS } from './answer-shapes';
import { type Operation, operation } from './operation';

export const LOOK_UPS: Operation[] = [
  operation({
    id: 'applications',
    path: '/api/applications',
    summary: 'The names of all applications',
    access: 'read',
    answer: ANSWERS.applications,
    run: async (store) => ({ applications: await store.read(applicationNames) }),
  }),
  operation<ApplicationVersion>({
    id: 'version',
    path: '/api/applications/:application/versions/:version',
    summary: 'What a version has published; the start of a commit hash will do for its name',
    access: 'read',
    answer: ANSWERS.version,
    run: (store, wanted) =>
      store.read(async (session) => describeVersion(session, await withFullCommit(session, wanted))),
  }),
  operation({
    id: 'environments',
    path: '/api/environments',
    summary: 'The names of all environments',
    access: 'read',
    answer: ANSWERS.environments,
    run: async (store) => ({ environments: await store.read(environmentNames) }),
  }),
  operation<{ name: string }>({
    id: 'environment',
    path: '/api/environments/:name',
    summary: 'What is live in an environment',
    access: 'read',
    answer: ANSWERS.environment,
    run: (store, { name }) => store.read((session) => describeEnvironment(session, name)),
  }),
  operation<{ hash: string }>({
    id: 'contract',
    path: '/api/contracts/:hash',
    summary: 'A contract, as a Pact V4 document',
    access: 'read',
    answer: ANSWERS.document,
    run: (store, { hash }) => store.read((session) => loadPactDocument(session, hash)),
  }),
];
