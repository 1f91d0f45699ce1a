import type { Response } from 'express';
import type { Failure } from '../server/face';
import { sendJson } from '../server/send-json';

export function sendApiFailure(response: Response, { status, code, message }: Failure): void {
  sendJson(response, status, { error: { code, message } });
}
