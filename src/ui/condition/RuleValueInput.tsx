import { operatorRule } from '../../core/condition/rule.ts';
import type { RuleOperator, RuleSubject, RuleValue } from '../../core/condition/rule.ts';
import { Checkbox, NumberInput, Select, TextInput } from '../controls/inputs.tsx';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { ruleMessages } from './messages.ts';
import { APPLICANT_KINDS } from './phrases.ts';

interface RuleValueInputProps {
  subject: RuleSubject;
  operator: RuleOperator;
  value: RuleValue | undefined;
  onChange(this: void, value: RuleValue | undefined): void;
}

/** The input that fits what a rule compares; nothing for a rule such as "is empty". */
export function RuleValueInput({ subject, operator, value, onChange }: RuleValueInputProps) {
  const t = useText(ruleMessages);
  const { takes } = operatorRule(operator);
  if (!takes) return null;
  const { kind, options, format } = subject.type.item ?? subject.type;
  const shared = { 'aria-label': t('rule.value'), onChange };
  const text = typeof value === 'string' ? value : undefined;

  if (takes === 'many') {
    const chosen = typeof value === 'object' ? value : [];
    return (
      <div className="afd-rule-options" role="group" aria-label={t('rule.value')}>
        {options?.map((option) => (
          <Checkbox
            key={option}
            value={chosen.includes(option)}
            onChange={(isOn) =>
              onChange(options.filter((each) => (each === option ? isOn : chosen.includes(each))))
            }
          >
            {option}
          </Checkbox>
        ))}
      </div>
    );
  }
  if (options) {
    const choices = options.map((option) => ({ value: option, label: option }));
    return <Select {...shared} value={text} choices={choices} />;
  }
  const [owner, member = ''] = subject.path;
  const entry = format === 'user' ? 'user' : owner === 'applicant' && APPLICANT_KINDS.get(member);
  if (entry) return <DirectoryPicker kind={entry} value={text} onChange={onChange} />;
  if (format === 'date')
    return <TextInput {...shared} type="date" max="9999-12-31" value={text ?? ''} />;
  const placeholder = t('rule.value');
  if (kind !== 'number')
    return <TextInput {...shared} placeholder={placeholder} value={text ?? ''} />;
  return (
    <NumberInput
      {...shared}
      placeholder={placeholder}
      value={typeof value === 'number' ? value : undefined}
    />
  );
}
