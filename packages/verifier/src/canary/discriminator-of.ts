import type { Json, MessageInteraction } from '@readset/contract';
import { type Need, readsOf } from '@readset/rules';

const NAMES_A_TYPE = /^[@_$]?(?:(?:event|message)[_-]?)?(?:type|kind)$|^event(?:[_-]?name)?$/i;

export interface Discriminator {
  key: string;
  interactions: Map<unknown, MessageInteraction[]>;
}

/**
 * The top-level field that tells a consumer's events apart: every test reads it, not all with one value, and either
 * the values are exact or its name says that it is a type. A refund's test is then not held against a payment.
 */
export function discriminatorOf(all: MessageInteraction[]): Discriminator | undefined {
  const needs = all.map((interaction) => ({ interaction, fields: readsOf(interaction).need.children }));
  const keys = [...(needs[0]?.fields.keys() ?? [])].filter((key) => typeof key === 'string');
  for (const key of keys.sort((a, b) => Number(NAMES_A_TYPE.test(b)) - Number(NAMES_A_TYPE.test(a)))) {
    if (needs.some(({ fields }) => marksOf(key, fields.get(key)).length === 0)) continue;
    const interactions = new Map<unknown, MessageInteraction[]>();
    for (const { interaction, fields } of needs) {
      for (const value of marksOf(key, fields.get(key))) {
        if (!interactions.get(value)?.push(interaction)) interactions.set(value, [interaction]);
      }
    }
    if (interactions.size > 1) return { key, interactions };
  }
  return undefined;
}

/** The values by which a read field may mark the kind of its event. */
export function marksOf(key: string, need: Need | undefined): Json[] {
  const values = need?.isRead ? (need.exact ?? (NAMES_A_TYPE.test(key) ? need.symbols : undefined)) : undefined;
  return (values ?? []).filter((value) => typeof value === 'string');
}
