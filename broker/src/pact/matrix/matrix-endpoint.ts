import { asBadInput } from '../as-bad-input';
import { type Endpoint, reading } from '../endpoint';
import { askGate } from './ask-gate';
import { matrixResource } from './matrix-resource';
import { readMatrixQuery } from './read-matrix-query';

/** What `can-i-deploy` and `can-i-merge` ask. */
export const MATRIX: Endpoint = reading('/matrix', async (session, { query, links }) =>
  matrixResource(links, await asBadInput(askGate(session, readMatrixQuery(query)))),
);
