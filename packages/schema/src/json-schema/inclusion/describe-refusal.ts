import { childPath, EACH_VALUE, type Json, stringifyJson } from '@readset/contract';
import type { Mismatch } from '../../format';
import { describeConstraint } from '../describe-constraint';
import { kindOf } from '../kind-of';
import type { Formula } from './formulas/formula';

const LONGEST_SHOWN = 60;

/** Says why the reader refuses `value`, which the writer may send at `path`, and which fails `demand`. */
export function describeRefusal(
  demand: Formula,
  value: Json,
  path: string,
): Pick<Mismatch, 'rule' | 'path' | 'detail'> {
  const kind = kindOf(value);
  const brief = typeof value === 'string' ? value.slice(0, LONGEST_SHOWN) : value;
  const text = kind === 'object' || kind === 'array' ? '' : stringifyJson(brief);
  const shown = text !== '' && text.length <= LONGEST_SHOWN ? text : `${kind === 'string' ? 'a' : 'an'} ${kind}`;
  const refused = (rule: string, reason: string): ReturnType<typeof describeRefusal> => ({
    rule,
    path,
    detail: `the writer may send ${shown}, which ${reason}`,
  });
  switch (demand.is) {
    case 'required':
      return {
        rule: 'field-missing',
        path: childPath(path, demand.name),
        detail: 'the reader requires it, and the writer may leave it out',
      };
    case 'type':
      if (demand.kinds.length === 0) {
        return { rule: 'field-not-allowed', path, detail: 'the writer may send it, and the reader does not allow it' };
      }
      return refused('type-changed', `does not fit the reader's \`${describeConstraint(demand)}\``);
    case 'enum':
      return refused('symbol-unknown', `is not in the reader's \`${describeConstraint(demand)}\``);
    case 'propertyNames':
      return {
        ...refused('field-not-allowed', "fails the reader's `propertyNames`"),
        path: childPath(path, EACH_VALUE),
      };
    case 'opaque':
      return refused('values-widened', `may fail the reader's \`${demand.keyword}\``);
    case 'some':
      return refused('type-changed', "fits none of the reader's alternatives");
    case 'not':
      return refused('values-widened', "the reader's `not`, `oneOf` or `contains` rules out");
    default:
      return 'limit' in demand || demand.is === 'pattern' || demand.is === 'uniqueItems'
        ? refused('values-widened', `does not fit the reader's \`${describeConstraint(demand)}\``)
        : refused('values-widened', 'the reader refuses');
  }
}
