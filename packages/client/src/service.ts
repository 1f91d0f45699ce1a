import { type ErrorCode, isJsonObject, type Json, ReadsetError } from '@readset/contract';

/** What a connection must know of the kind of server at its other end. */
export interface Service {
  /** As in "the broker". */
  noun: string;
  /** As in "a Readset broker". */
  kind: string;
  urlSetting: string;
  tokenSetting: string;
  /** The error in an answer, if it is in this service's own form. */
  errorIn(status: number, body: Json | undefined): ReadsetError | undefined;
}

export const BROKER: Service = {
  noun: 'broker',
  kind: 'Readset broker',
  urlSetting: '--broker or READSET_BROKER_URL',
  tokenSetting: 'READSET_BROKER_TOKEN',
  errorIn(status, body) {
    const error = isJsonObject(body) ? body.error : undefined;
    if (!isJsonObject(error) || typeof error.code !== 'string' || typeof error.message !== 'string') return undefined;
    return new ReadsetError(status >= 500 ? 'unreachable' : (error.code as ErrorCode), error.message);
  },
};
