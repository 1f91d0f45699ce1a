import { ReadsetError } from '@readset/contract';
import { checkName } from '../storage/check-name';
import { blaming } from './registry-error';

export function checkSubject(subject: string): Promise<void> {
  return blaming('invalid-subject', () => {
    checkName('subject', subject);
    if (/^:[.*]/.test(subject))
      throw new ReadsetError('usage', 'This registry has one context. Name the subject alone.');
  });
}
