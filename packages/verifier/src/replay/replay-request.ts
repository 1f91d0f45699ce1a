import {
  applyGenerators,
  type HttpInteraction,
  type HttpRequest,
  type HttpResponse,
  type JsonObject,
  matchResponse,
} from '@readset/contract';
import { filteredRequest } from './filtered-request';
import { honourRecording } from './honour-recording';
import { type Problem, problemsFrom, reasonOf } from './problem';
import type { ReplayContext } from './replay-context';
import { withOptionalFields } from '../with-optional-fields';

export async function replayRequest(
  { request, response, recording }: HttpInteraction,
  baseUrl: URL,
  state: JsonObject,
  { connection, settings }: ReplayContext,
): Promise<Problem[]> {
  let outgoing: HttpRequest;
  try {
    outgoing = await filteredRequest(applyGenerators(request, { state }), settings);
  } catch (error) {
    return [{ rule: 'replay-filter-failed', detail: `requestFilter failed: ${reasonOf(error)}` }];
  }
  let actual: HttpResponse;
  try {
    actual = await connection.send(baseUrl, outgoing);
  } catch (error) {
    return [{ rule: 'replay-no-response', detail: `there was no usable response: ${reasonOf(error)}` }];
  }
  const expected = applyGenerators(withOptionalFields(response, recording), { state, stateOnly: true });
  const differences = matchResponse(expected, actual);
  // After a wrong status the body is another one altogether, and its differences would be noise.
  const status = differences.filter(({ part, cause }) => part === 'status' && cause !== 'undecided');
  return problemsFrom(status.length > 0 ? status : honourRecording(differences, recording, expected.body, actual.body));
}
