import { canIDeploy, canIDrop, type Fleet, fields, plan } from '@readset/rules';
import { verifyWithModes } from '../registry/verify-with-modes';
import { sqlFleet } from '../storage/fleet/sql-fleet';
import { ANSWERS } from './answer-shapes';
import { type Operation, operation } from './operation';
import { DeployShape, DropShape, FieldsShape, VerifyShape } from './request-shapes';

function asking<Question>(
  gate: (fleet: Fleet, question: Question, now: Date) => Promise<unknown>,
): Operation<Question>['run'] {
  return (store, question) => store.read((session) => gate(sqlFleet(session), question, session.now));
}

/** A no is an answer too, so it comes with status 200. */
export const QUESTIONS: Operation[] = [
  operation({
    id: 'canIDeploy',
    path: '/api/can-i-deploy',
    summary: 'Whether these versions can go to an environment',
    access: 'read',
    body: DeployShape,
    answer: ANSWERS.deploy,
    run: asking(canIDeploy),
  }),
  operation({
    id: 'plan',
    path: '/api/plan',
    summary: 'An order in which these versions can be deployed',
    access: 'read',
    body: DeployShape,
    answer: ANSWERS.plan,
    run: asking(plan),
  }),
  operation({
    id: 'verify',
    path: '/api/verify',
    summary: "Whether a producer's schemas suit its consumers",
    access: 'read',
    body: VerifyShape,
    answer: ANSWERS.verify,
    run: (store, question) => store.read((session) => verifyWithModes(session, question)),
  }),
  operation({
    id: 'canIDrop',
    path: '/api/can-i-drop',
    summary: 'Whether, or from what date, a field or a channel can go',
    access: 'read',
    body: DropShape,
    answer: ANSWERS.drop,
    run: asking(canIDrop),
  }),
  operation({
    id: 'fields',
    path: '/api/fields',
    summary: 'Every field of a producer against every consumer',
    access: 'read',
    body: FieldsShape,
    answer: ANSWERS.fields,
    run: asking(fields),
  }),
];
