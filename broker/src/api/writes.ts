import { createEnvironment } from '../storage/environments';
import { claimDeployment } from '../storage/history/claims';
import { recordEvent } from '../storage/history/record-event';
import { publish } from '../storage/publishing/publish';
import { readPublication } from '../storage/publishing/read-publication';
import { recordReplay } from '../storage/replays';
import { ANSWERS } from './answer-shapes';
import { type Operation, operation } from './operation';
import { ClaimShape, EnvironmentShape, EventShape, PublicationShape, ReplayShape } from './request-shapes';

export const WRITES: Operation[] = [
  operation({
    id: 'publish',
    path: '/api/publications',
    summary: "Publish a version's contracts, its schemas, or both",
    access: 'write',
    body: PublicationShape,
    answer: ANSWERS.publish,
    run(store, publication) {
      const checked = readPublication(publication);
      return store.write((session) => publish(session, checked));
    },
  }),
  operation({
    id: 'recordEvent',
    path: '/api/events',
    summary: 'Record a deployment, an undeployment, a release, the end of its support, or a purge',
    access: 'write',
    body: EventShape,
    answer: ANSWERS.write,
    run: async (store, event) => ({ changed: await store.write((session) => recordEvent(session, event)) }),
  }),
  operation({
    id: 'claim',
    path: '/api/claims',
    summary: 'Ask can-i-deploy and, on a yes, count the versions as live, in one transaction',
    access: 'write',
    body: ClaimShape,
    answer: ANSWERS.deploy,
    run: (store, question) => store.write((session) => claimDeployment(session, question)),
  }),
  operation({
    id: 'publishReplay',
    path: '/api/replays',
    summary: 'Record how a contract fared against a running producer',
    access: 'write',
    body: ReplayShape,
    answer: ANSWERS.write,
    run: async (store, replay) => ({ changed: await store.write((session) => recordReplay(session, replay)) }),
  }),
  operation({
    id: 'createEnvironment',
    path: '/api/environments',
    summary: 'Create an environment',
    access: 'write',
    body: EnvironmentShape,
    answer: ANSWERS.write,
    run: async (store, { name }) => ({ changed: await store.write((session) => createEnvironment(session, name)) }),
  }),
];
