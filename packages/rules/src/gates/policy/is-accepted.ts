import { type Acceptance, formatPath, isWithin, parsePath } from '@readset/contract';
import { channelMatches } from '../../findings/channel-matches';
import type { Observation } from './ruling';

export function isAccepted(risk: Observation, acceptances: Acceptance[]): boolean {
  return acceptances.some(
    ({ consumer, producer, rule, channel, field }) =>
      (consumer === undefined || consumer === risk.consumer) &&
      (producer === undefined || producer === risk.producer) &&
      (rule === undefined || rule === risk.rule) &&
      (channel === undefined || (risk.channel !== undefined && channelMatches(channel, risk.channel))) &&
      (field === undefined || (risk.field !== undefined && namesField(formatPath(parsePath(field)), risk.field))),
  );
}

/** A Protobuf field is `order_id` in its schema and `orderId` in code, and either spelling may be accepted. */
function namesField(accepted: string, field: string): boolean {
  return isWithin(camelCase(field), camelCase(accepted));
}

function camelCase(path: string): string {
  return path.replace(/(?<=[a-z\d])_([a-z])/gi, (_match, letter: string) => letter.toUpperCase());
}
