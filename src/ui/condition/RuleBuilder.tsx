import { useMemo, useState } from 'react';
import type { Span } from '../../core/condition/ast.ts';
import {
  readRuleTree,
  writeRuleTree,
  type RuleGroup,
  type RuleItem,
} from '../../core/condition/rule-tree.ts';
import { ruleSubjects } from '../../core/condition/rule.ts';
import type { Scope } from '../../core/condition/scope.ts';
import type { Field } from '../../core/model/field.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useNames } from '../people/names.ts';
import { subjectLabel } from './labels.ts';
import { ruleMessages } from './messages.ts';
import { RuleGroupEditor } from './RuleGroupEditor.tsx';
import { conditionWords } from './words.ts';

interface RuleBuilderProps {
  value: string;
  fields: readonly Field[] | undefined;
  scope: Scope;
  disabled?: boolean;
  onChange(this: void, text: string): void;
  onEditExpression(this: void, span: Span): void;
  onOpenForm?(this: void): void;
}

/** Each row lists every field, so thousands of them would freeze the page. */
const MOST_ROWS = 200;

const countRows = (item: RuleItem): number =>
  item.kind === 'group' ? item.items.reduce((total, each) => total + countRows(each), 0) : 1;

export function RuleBuilder({
  value,
  fields,
  scope,
  disabled,
  onChange,
  onEditExpression,
  onOpenForm,
}: RuleBuilderProps) {
  const t = useText(ruleMessages);
  const formatter = useFormatter();
  const { nameOf } = useNames();
  const subjects = useMemo(() => ruleSubjects(scope), [scope]);
  const choices = useMemo(
    () =>
      subjects.map((subject) => ({
        value: subject.id,
        label: subjectLabel(subject, scope, formatter),
        subject,
      })),
    [subjects, scope, formatter],
  );
  // Text cannot hold everything that is on screen, such as a group of one. So the edited tree is
  // shown for as long as the text is the one that it wrote.
  const [edited, setEdited] = useState<{ text: string; scope: Scope; tree: RuleGroup }>();
  const kept = edited?.text === value && edited.scope === scope ? edited.tree : undefined;
  const tree = useMemo(() => kept ?? readRuleTree(value, subjects), [kept, value, subjects]);

  function change(next: RuleGroup) {
    const shown: RuleGroup = next.items.length > 0 ? next : { ...next, items: [{ kind: 'rule' }] };
    const text = writeRuleTree(shown);
    setEdited({ text, scope, tree: shown });
    if (text !== value) onChange(text);
  }

  function editExpression(text: string) {
    const start = Math.max(0, value.indexOf(text));
    onEditExpression({ start, end: start + text.length });
  }

  if (!tree || countRows(tree) > MOST_ROWS)
    return (
      <Notice
        action={
          <Button
            small
            onClick={() => onEditExpression({ start: value.length, end: value.length })}
          >
            {t('rule.edit-expression')}
          </Button>
        }
      >
        {tree ? t('rule.too-many', { limit: MOST_ROWS }) : t('rule.unreadable')}
        <code className="afd-rule-source">{value}</code>
      </Notice>
    );
  return (
    <fieldset className="afd-stack-tight" disabled={disabled}>
      <RuleGroupEditor
        group={tree}
        depth={1}
        choices={choices}
        wordsOf={(text) => conditionWords(text, fields, formatter, nameOf)}
        onChange={change}
        onEditExpression={editExpression}
      />
      {!fields?.length && <p className="afd-hint">{t('rule.no-fields')}</p>}
      {!fields?.length && onOpenForm && (
        <div>
          <Button small onClick={onOpenForm}>
            {t('rule.open-form')}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
