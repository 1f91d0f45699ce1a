/** Pact's clients show `error` for some statuses and `errors` for others. */
export function errorBody(message: string): object {
  return { error: message, errors: { request: [message] } };
}
