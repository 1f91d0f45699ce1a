import { stringifyJson } from '@readset/contract';
import type { Constraint } from './keywords';

const SHOWN_VALUES = 8;

/** As the schema would spell it, such as `maxLength: 5`. */
export function describeConstraint(constraint: Constraint): string {
  switch (constraint.is) {
    case 'type': {
      const isNumber = constraint.kinds.includes('fraction');
      const names = constraint.kinds.filter((kind) => !isNumber || kind !== 'integer');
      return names.length === 0 ? 'false' : `type: ${names.join(' or ').replace('fraction', 'number')}`;
    }
    case 'enum': {
      const shown = constraint.values.slice(0, SHOWN_VALUES).map((value) => stringifyJson(value));
      return `enum: [${shown.join(', ')}${constraint.values.length > SHOWN_VALUES ? ', …' : ''}]`;
    }
    case 'pattern':
      return constraint.format ? `format: ${constraint.format}` : `pattern: ${constraint.pattern}`;
    case 'uniqueItems':
      return 'uniqueItems: true';
    default:
      return `${constraint.is}: ${constraint.limit}`;
  }
}
