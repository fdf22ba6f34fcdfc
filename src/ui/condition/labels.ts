import { typeAt } from '../../core/condition/references.ts';
import type { RuleSubject } from '../../core/condition/rule.ts';
import type { Scope } from '../../core/condition/scope.ts';
import type { Formatter } from '../../core/messages/message.ts';
import { textOf } from '../locales/locale.ts';
import { ruleMessages } from './messages.ts';
import { wordMessages } from './word-messages.ts';

/** What people call the field, column or member of `applicant` at a path. */
export function pathLabel(path: readonly string[], scope: Scope, formatter: Formatter): string {
  if (path[0] !== 'applicant') return typeAt(scope, path)?.label ?? '';
  return textOf(wordMessages, formatter)(`words.${path.join('.')}` as 'words.applicant');
}

export function subjectLabel({ path, measure }: RuleSubject, scope: Scope, formatter: Formatter) {
  const column = pathLabel(path, scope, formatter);
  if (!measure) return column;
  const list = pathLabel(path.slice(0, 1), scope, formatter);
  return textOf(ruleMessages, formatter)(`rule.subject.${measure}`, { list, column });
}
