import type { Body, ConsumerContract } from '../consumer-contract';
import { isJsonObject, type Json } from '../json';
import { parseAsWritten } from '../parse-as-written';
import { rememberText, WHOLE_DECIMAL } from './body';

const at = (value: Json | undefined, key: string): Json | undefined => (isJsonObject(value) ? value[key] : undefined);

/** Has each body of a contract that was parsed from `text` keep a `100.0`, which Pact's verifiers tell from `100`. */
export function keepSpellings({ interactions }: ConsumerContract, text: string): void {
  if (!WHOLE_DECIMAL.test(text)) return;
  const { stringify } = require('lossless-json') as typeof import('lossless-json');
  const document = parseAsWritten(text);
  const listed = ['interactions', 'messages'].flatMap((list) => at(document, list) ?? []);
  for (const [index, interaction] of interactions.entries()) {
    const stored = listed[index];
    const keep = (body: Body | undefined, written: Json | undefined): void => {
      const content = (at(stored, 'type') && at(written, 'content')) ?? written;
      if (body?.kind === 'json' && typeof content === 'object') rememberText(body, stringify(content) as string);
    };
    if (interaction.kind === 'message') keep(interaction.body, at(stored, 'contents'));
    if (interaction.kind !== 'http') continue;
    for (const part of ['request', 'response'] as const) keep(interaction[part].body, at(at(stored, part), 'body'));
  }
}
