import { stringifyJson } from '@readset/contract';
import type { Facts } from '../problem';
import type { Reading } from '../reads/reading';
import type { FieldStop } from '../walk/stops';

/** Protobuf writes nothing for an unset field, so both sides must agree on what that nothing stands for. */
export function unsetFacts({ fields: { reader, before, writer } }: FieldStop, { format }: Reading): Facts[] {
  if (format !== 'protobuf' || !before || !writer || before.type.kind !== writer.type.kind) return [];
  const weight = { rule: 'default-changed', producersAlone: true } as const;

  const leavesZeroOut = writer.presence === 'always' && !writer.demanded;
  if (leavesZeroOut && before.presence === 'optional' && reader?.presence === 'optional') {
    return [{ ...weight, instance: 'zero', detail: 'the producer now leaves a zero out, so that it arrives as unset' }];
  }

  if (writer.presence !== 'unstated' || writer.default === undefined || before.default === undefined) return [];
  const [was, is, own] = [before, writer, reader].map((field) => stringifyJson(field?.default ?? null));
  if (is === was || is === own) return [];
  return [{ ...weight, instance: is, detail: `unset, it now stands for ${is} and not for ${was}` }];
}
