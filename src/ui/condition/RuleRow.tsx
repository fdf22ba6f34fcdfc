import type { ReactNode } from 'react';
import { fitsRule, operatorRule, operatorsFor } from '../../core/condition/rule.ts';
import type { Rule, RuleOperator, RuleSubject } from '../../core/condition/rule.ts';
import { Select, type Choice } from '../controls/inputs.tsx';
import { useText } from '../locales/locale.ts';
import { ruleMessages } from './messages.ts';
import { RuleValueInput } from './RuleValueInput.tsx';

/** A subject as the list of fields offers it. */
export interface SubjectChoice extends Choice<string> {
  subject: RuleSubject;
}

interface RuleRowProps {
  rule: Rule;
  choices: readonly SubjectChoice[];
  onChange(this: void, rule: Rule): void;
  removeButton: ReactNode;
}

/** Keeps the value if the new comparison can hold all of it, so "is" and "is one of" share theirs. */
function withOperator(rule: Rule, subject: RuleSubject, operator: RuleOperator): Rule {
  const values = [rule.value].flat();
  const candidates = [values, values.length === 1 ? values[0] : undefined];
  const value = candidates.find((each) => fitsRule(subject.type, operator, each));
  return { kind: 'rule', subject, operator, value: value as Rule['value'] };
}

function withSubject(rule: Rule, subject: RuleSubject): Rule {
  const operators = operatorsFor(subject.type);
  const isAlike = rule.subject?.type.kind === 'number' && subject.type.kind === 'number';
  if (isAlike && rule.operator && operators.includes(rule.operator)) return { ...rule, subject };
  return { kind: 'rule', subject, operator: operators[0] };
}

export function RuleRow({ rule, choices, onChange, removeButton }: RuleRowProps) {
  const t = useText(ruleMessages);
  const { subject, operator, value } = rule;
  const operatorLabel = (each: RuleOperator) =>
    subject?.type.format === 'date' && operatorRule(each).guarded
      ? t(`rule.date.${each as 'above'}`)
      : t(`rule.${each}`);
  return (
    <>
      <div className="afd-row">
        <Select
          aria-label={t('rule.field')}
          placeholder={t('rule.choose-field')}
          value={subject?.id}
          choices={choices}
          onChange={(id) => {
            const choice = choices.find((each) => each.value === id);
            if (choice) onChange(withSubject(rule, choice.subject));
          }}
        />
        {removeButton}
      </div>
      {subject && operator && (
        <div className="afd-rule-test">
          <Select
            aria-label={t('rule.operator')}
            value={operator}
            choices={operatorsFor(subject.type).map((each) => ({
              value: each,
              label: operatorLabel(each),
            }))}
            onChange={(next) => onChange(withOperator(rule, subject, next))}
          />
          <RuleValueInput
            key={subject.id}
            subject={subject}
            operator={operator}
            value={value}
            onChange={(next) => onChange({ ...rule, value: next })}
          />
        </div>
      )}
      {subject?.type.optional && !subject.measure && operator && operatorRule(operator).guarded && (
        <p className="afd-hint">{t('rule.if-empty', { field: subject.type.label ?? '' })}</p>
      )}
    </>
  );
}
