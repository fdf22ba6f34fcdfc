import { Plus, X } from 'lucide-react';
import { memo, useId, useRef, useState } from 'react';
import { fieldLabel, type Field, type FormValues } from '../../core/model/field.ts';
import { checkForm } from '../../core/model/form.ts';
import type { FieldAccess } from '../../core/model/node.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { useLatest } from '../host/use-stable.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { FIELD_INPUTS } from './field-inputs.tsx';
import { FieldValue } from './FieldValue.tsx';
import { fillMessages } from './messages.ts';

export interface FormFieldsProps {
  fields: readonly Field[];
  value: FormValues;
  onChange(this: void, value: FormValues): void;
  /** A step's `fields`. A field that it leaves out is only read. Without it, all can be edited. */
  access?: Readonly<Record<string, FieldAccess>>;
  /** Shows the values as text. Fields that `access` hides stay hidden. */
  readOnly?: boolean;
  /** Shows every problem now, as after a click on Submit. Otherwise each shows once its field is left. */
  showProblems?: boolean;
}

interface OneFieldProps {
  field: Field;
  value: unknown;
  onChange(this: void, key: string, value: unknown): void;
  readOnly: boolean;
  showProblems: boolean;
}

/** The inputs of a form. A keystroke renders only its own field. */
export function FormFields({
  fields,
  value,
  onChange,
  access,
  readOnly = false,
  showProblems = false,
}: FormFieldsProps) {
  const change = useLatest((key: string, next: unknown) => onChange({ ...value, [key]: next }));
  return (
    <div className="afd-fields">
      {fields.map((field) => {
        const may = access ? access[field.key] : 'EDIT';
        return (
          may !== 'HIDE' && (
            <OneField
              key={field.key}
              field={field}
              value={value[field.key]}
              onChange={change}
              readOnly={readOnly || may !== 'EDIT'}
              showProblems={showProblems}
            />
          )
        );
      })}
    </div>
  );
}

function problemWith(field: Field, value: unknown) {
  const checked = checkForm([field], { [field.key]: value });
  if (checked.ok) return undefined;
  // A cell that has a column shows its own problem.
  const hasColumn = (key: unknown) => field.fields?.some((column) => column.key === key);
  return checked.error.problems.find(({ path }) => !hasColumn(path[2]));
}

/** A message that appeared in the middle of a click would push its target from under the pointer. */
function afterClick(page: Document, show: () => void) {
  if (!page.documentElement.matches(':active')) return show();
  // A tap moves the focus after its `pointerup`, and some menus suppress `mouseup`.
  for (const type of ['pointerup', 'mouseup'])
    page.addEventListener(type, () => setTimeout(show), { once: true, capture: true });
}

const OneField = memo(function OneField(props: OneFieldProps) {
  const { field, value, readOnly, showProblems } = props;
  const t = useText(fillMessages);
  const formatter = useFormatter();
  const id = useId();
  const [touched, setTouched] = useState(false);
  if (readOnly) {
    return (
      <div className="afd-labelled" role="group" aria-labelledby={id} data-type={field.type}>
        <span className="afd-label" id={id}>
          {fieldLabel(field)}
        </span>
        <FieldValue field={field} value={value} />
      </div>
    );
  }
  const problem = touched || showProblems ? problemWith(field, value) : undefined;
  const onChange = (next: unknown) => props.onChange(field.key, next);
  const { Input, label = 'group' } = field.type === 'list' ? {} : FIELD_INPUTS[field.type];
  const noteId = `${id}note`;
  const control = { id, 'aria-describedby': noteId, 'aria-invalid': problem && (true as const) };
  const Label = label === 'control' ? 'label' : 'span';
  return (
    <div
      className="afd-labelled"
      data-type={field.type}
      {...(label === 'group' && {
        role: 'group',
        'aria-labelledby': id,
        'aria-describedby': noteId,
      })}
      onBlur={({ currentTarget, relatedTarget }) => {
        const staysIn =
          currentTarget.contains(relatedTarget) || relatedTarget?.closest('.afd-popup');
        if (!staysIn && !touched) afterClick(currentTarget.ownerDocument, () => setTouched(true));
      }}
    >
      {label !== 'own' && (
        <div className="afd-label-line">
          <Label className="afd-label" {...(label === 'control' ? { htmlFor: id } : { id })}>
            {fieldLabel(field)}
          </Label>
          {!field.required && <span className="afd-hint">{t('fill.optional')}</span>}
        </div>
      )}
      {Input ? (
        <Input field={field} value={value} onChange={onChange} control={control} />
      ) : (
        <Rows field={field} value={value} onChange={onChange} showProblems={showProblems} />
      )}
      <p id={noteId} className="afd-error afd-notes" aria-live="polite">
        {problem && formatter.translate(problem)}
      </p>
    </div>
  );
});

interface RowsProps extends Pick<OneFieldProps, 'field' | 'value' | 'showProblems'> {
  onChange(this: void, rows: FormValues[]): void;
}

function Rows({ field, value, onChange, showProblems }: RowsProps) {
  const t = useText(fillMessages);
  const adder = useRef<HTMLButtonElement>(null);
  const rows: FormValues[] = Array.isArray(value) ? value : [];
  return (
    <div className="afd-stack-tight">
      {rows.map((row, index) => (
        <div
          key={index}
          className="afd-form-row"
          role="group"
          aria-label={t('fill.row', { list: fieldLabel(field), row: index + 1 })}
        >
          <FormFields
            fields={field.fields ?? []}
            value={row ?? {}}
            onChange={(next) => onChange(rows.map((old, at) => (at === index ? next : old)))}
            showProblems={showProblems}
          />
          <IconButton
            small
            icon={X}
            label={t('fill.remove-row', { row: index + 1 })}
            onClick={() => {
              onChange(rows.filter((_row, at) => at !== index));
              adder.current?.focus();
            }}
          />
        </div>
      ))}
      <Button
        ref={adder}
        small
        variant="quiet"
        icon={Plus}
        className="afd-add-row"
        onClick={() => onChange([...rows, {}])}
      >
        {t('fill.add-row')}
      </Button>
    </div>
  );
}
