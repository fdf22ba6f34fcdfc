import { Tabs } from 'radix-ui';
import { useMemo, useState } from 'react';
import type { Span } from '../../core/condition/ast.ts';
import { GAP } from '../../core/condition/keywords.ts';
import { conditionScope } from '../../core/model/condition-scope.ts';
import type { Field } from '../../core/model/field.ts';
import type { Target } from '../../core/validation/issue.ts';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { ExpressionBox } from './ExpressionBox.tsx';
import { ruleMessages } from './messages.ts';
import { RuleBuilder } from './RuleBuilder.tsx';

export interface ConditionEditorProps {
  value: string;
  fields: readonly Field[] | undefined;
  /** Called for the user's edits only: showing a condition, in either tab, never changes it. */
  onChange(this: void, text: string): void;
  /** Text to reveal in the Expression tab, each time this is a new object. */
  span?: Span;
  disabled?: boolean;
  /** With `gowind`, `applicant` is not offered: that server does not know it. */
  target?: Target;
  /** Offered while the form has no field to branch on. */
  onOpenForm?(this: void): void;
}

interface View {
  tab: string;
  /** What the Expression tab selects when it opens. */
  selection?: Span;
  /** The `span` that has been dealt with. */
  seen?: Span;
}

/** One condition, as rules or as an expression. Key it by its edge, so that each starts afresh. */
export function ConditionEditor({
  value,
  fields,
  onChange,
  span,
  disabled,
  target,
  onOpenForm,
}: ConditionEditorProps) {
  const t = useText(ruleMessages);
  const form = useStableJson(fields);
  const scope = useMemo(() => {
    const names = new Map(conditionScope(form));
    if (target === 'gowind') names.delete('applicant');
    return names;
  }, [form, target]);
  const [view, setView] = useState<View>({ tab: 'rules' });
  const reveal = (selection: Span) => setView({ tab: 'expression', selection, seen: span });
  if (span !== view.seen) {
    // An unfinished rule is best finished where it was started.
    const isTyped = span && value.trim() !== '' && value.slice(span.start, span.end) !== GAP;
    if (isTyped) reveal(span);
    else setView({ ...view, seen: span });
  }
  const shared = { value, scope, disabled, onChange };
  return (
    <Tabs.Root
      className="afd-condition"
      value={view.tab}
      onValueChange={(tab) => setView({ tab, seen: span })}
    >
      <Tabs.List className="afd-condition-tabs" aria-label={t('rule.views')}>
        <Tabs.Trigger value="rules">{t('rule.builder')}</Tabs.Trigger>
        <Tabs.Trigger value="expression">{t('rule.expression')}</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="rules" tabIndex={-1}>
        <RuleBuilder {...shared} fields={form} onEditExpression={reveal} onOpenForm={onOpenForm} />
      </Tabs.Content>
      <Tabs.Content value="expression" tabIndex={-1} className="afd-stack-tight">
        <ExpressionBox {...shared} span={view.selection} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
