import type { Type } from '@readset/schema';
import type { Need } from './need';
import { fieldAt } from '../shapes';

/** The keys that the code reads, and by which the example is of another variant than this one. */
export function tellingKeys(need: Need, branch: Type): string[] {
  return [...need.children].flatMap(([key, { isRead, exact, symbols }]) => {
    const type = typeof key === 'string' ? fieldAt(branch, key)?.type : undefined;
    const differs = isRead && type?.kind === 'enum' && (symbols ?? exact)?.every((tag) => !type.symbols.includes(tag));
    return differs ? (key as string) : [];
  });
}
