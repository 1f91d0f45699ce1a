import {
  applyGenerators,
  type HttpInteraction,
  type HttpResponse,
  type JsonObject,
  matchResponse,
} from '@readset/contract';
import { honourRecording } from './honour-recording';
import { type Problem, problemsFrom, reasonOf } from './problem';
import type { ReplayContext } from './replay-context';

export async function replayRequest(
  { request, response, recording }: HttpInteraction,
  baseUrl: URL,
  state: JsonObject,
  { connection }: ReplayContext,
): Promise<Problem[]> {
  let actual: HttpResponse;
  try {
    actual = await connection.send(baseUrl, applyGenerators(request, { state }));
  } catch (error) {
    return [{ rule: 'replay-no-response', detail: `there was no usable response: ${reasonOf(error)}` }];
  }
  const differences = matchResponse(applyGenerators(response, { state, stateOnly: true }), actual);
  // After a wrong status the body is another one altogether, and its differences would be noise.
  const status = differences.filter(({ part, cause }) => part === 'status' && cause !== 'undecided');
  return problemsFrom(status.length > 0 ? status : honourRecording(differences, recording, response.body, actual.body));
}
