import { useState, type ComponentType } from 'react';
import { isCalendarDate } from '../../core/condition/calendar.ts';
import { fieldLabel, type Field, type FieldType } from '../../core/model/field.ts';
import { Slot } from '../controls/Boundary.tsx';
import { Checkbox, readNumber, Select, TextInput } from '../controls/inputs.tsx';
import type { ControlProps } from '../controls/Labelled.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { fillMessages } from './messages.ts';

export interface FieldInputProps {
  field: Field;
  value: unknown;
  onChange(this: void, value: unknown): void;
  control?: ControlProps;
}

// Naming a form that does not exist takes an input out of the host's <form>: Enter does not submit
// it, and a half-typed date does not block it.
const DETACHED = { form: 'afd-no-form' };

/** Stands for a half-typed date, which the browser reports as blank, so that the form is refused. */
const UNFINISHED_DATE = '?';

const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

const attributes = ({ field, control }: FieldInputProps) => ({
  ...DETACHED,
  ...control,
  'aria-required': field.required,
});

function Text(props: FieldInputProps) {
  return <TextInput {...attributes(props)} value={textOf(props.value)} onChange={props.onChange} />;
}

function LongText(props: FieldInputProps) {
  return (
    <textarea
      {...attributes(props)}
      className="afd-input afd-long-text"
      rows={2}
      value={textOf(props.value)}
      onChange={(event) => props.onChange(event.target.value)}
    />
  );
}

/** Text that is no number is reported as it is: as a blank it would pass, and take another route. */
function Amount(props: FieldInputProps) {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  return (
    <TextInput
      {...attributes(props)}
      inputMode="decimal"
      value={typed && typed.value === props.value ? typed.text : textOf(props.value)}
      onChange={(text) => {
        const number = readNumber(text) ?? null;
        const value = number === null || Number.isFinite(number) ? number : text;
        setTyped({ text, value });
        props.onChange(value);
      }}
    />
  );
}

function Day(props: FieldInputProps) {
  const { field, value, onChange } = props;
  function report(input: HTMLInputElement) {
    const next = input.validity.badInput ? UNFINISHED_DATE : input.value || null;
    if (next !== (value ?? null)) onChange(next);
  }
  return (
    <input
      {...attributes(props)}
      type="date"
      className="afd-input"
      min={field.min}
      max={field.max ?? '9999-12-31'}
      value={isCalendarDate(textOf(value)) ? textOf(value) : ''}
      onChange={(event) => report(event.target)}
      onBlur={(event) => report(event.target)}
    />
  );
}

function YesOrNo({ field, value, onChange, control }: FieldInputProps) {
  return (
    <Checkbox {...DETACHED} {...control} value={String(value) === 'true'} onChange={onChange}>
      {fieldLabel(field)}
    </Checkbox>
  );
}

function OneOption(props: FieldInputProps) {
  const t = useText(fillMessages);
  const { required, options = [] } = props.field;
  const choices = [...new Set(options)].map((option) => ({ value: option, label: option }));
  return (
    <Select
      {...attributes(props)}
      value={textOf(props.value)}
      choices={required ? choices : [{ value: '', label: t('fill.none') }, ...choices]}
      onChange={(option) => props.onChange(option || null)}
    />
  );
}

function SomeOptions({ field, value, onChange }: FieldInputProps) {
  const chosen = new Set(Array.isArray(value) ? value.map(textOf) : []);
  // A chosen value that is no longer an option stays listed, so that it can be unticked.
  const options = [...new Set([...(field.options ?? []), ...chosen])];
  return (
    <div className="afd-options">
      {options.map((option) => (
        <Checkbox
          key={option}
          {...DETACHED}
          value={chosen.has(option)}
          onChange={(isOn) =>
            onChange(options.filter((each) => (each === option ? isOn : chosen.has(each))))
          }
        >
          {option}
        </Checkbox>
      ))}
    </div>
  );
}

function Person({ field, value, onChange, control }: FieldInputProps) {
  return (
    <DirectoryPicker
      {...control}
      kind="user"
      value={textOf(value) || undefined}
      onChange={onChange}
      onClear={field.required ? undefined : () => onChange(null)}
    />
  );
}

function Custom({ field, value, onChange }: FieldInputProps) {
  const t = useText(fillMessages);
  const { renderField } = useHost();
  if (!renderField) return <p className="afd-hint afd-undrawn">{t('fill.custom')}</p>;
  return <Slot render={() => renderField({ field, value, onChange, readOnly: false })} />;
}

/** How each type is entered, and whether its label names one control, a group, or is its own. */
export const FIELD_INPUTS: {
  [Type in Exclude<FieldType, 'list'>]: {
    Input: ComponentType<FieldInputProps>;
    label: 'control' | 'group' | 'own';
  };
} = {
  text: { Input: Text, label: 'control' },
  textarea: { Input: LongText, label: 'control' },
  number: { Input: Amount, label: 'control' },
  boolean: { Input: YesOrNo, label: 'own' },
  date: { Input: Day, label: 'control' },
  select: { Input: OneOption, label: 'control' },
  multiselect: { Input: SomeOptions, label: 'group' },
  user: { Input: Person, label: 'control' },
  custom: { Input: Custom, label: 'group' },
};
