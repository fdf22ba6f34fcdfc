import type { ReactNode } from 'react';
import {
  fieldsAt,
  keyFor,
  updateField,
  type FieldPatch,
  type FieldPath,
} from '../../core/edit/fields.ts';
import { keyProblem, renameField } from '../../core/edit/rename.ts';
import type { Field } from '../../core/model/field.ts';
import { Checkbox, DraftInput, NumberInput, Select, TextInput } from '../controls/inputs.tsx';
import { Setting } from '../inspector/Setting.tsx';
import { useOffers } from '../inspector/use-offers.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { FIELD_KINDS, useFieldTypes } from './field-kinds.ts';
import { formDesignerMessages } from './messages.ts';
import { OptionList } from './OptionList.tsx';

interface FieldSettingsProps {
  field: Field;
  path: FieldPath;
  /** Just added, so no host depends on its key yet, and the key may follow the label. */
  isNew: boolean;
  /** Tells this field's keystrokes from another's, whatever its key becomes. */
  gesture: string;
  columns: ReactNode;
}

export function FieldSettings({ field, path, isNew, gesture, columns }: FieldSettingsProps) {
  const t = useText(formDesignerMessages);
  const { translate } = useFormatter();
  const offers = useOffers();
  const store = useDesignerStore();
  const types = useFieldTypes(path.length > 1, field.type);
  const { edit } = store.getState();
  const { bounds, hasOptions } = FIELD_KINDS[field.type];
  const update = (patch: FieldPatch, typedIn?: string) =>
    edit((flow) => updateField(flow, path, patch), typedIn && `${gesture} ${typedIn}`);

  const relabel = (label: string) =>
    edit((flow) => {
      const others = fieldsAt(flow, path.slice(0, -1)).filter(({ key }) => key !== field.key);
      const relabelled = updateField(flow, path, { label });
      const keyFollows = isNew && field.key === keyFor(field.label, others);
      return keyFollows ? renameField(relabelled.flow, path, keyFor(label, others)) : relabelled;
    }, `${gesture} label`);

  function problemWithKey(key: string) {
    const problem = keyProblem(store.getState().flow, path, key.trim());
    return problem && translate(problem);
  }

  const bound = (end: 'min' | 'max') => (
    <Setting name={end} label={t(`fields.${end}.${bounds ?? 'value'}`)}>
      {(control) =>
        bounds === 'date' ? (
          <TextInput
            {...control}
            type="date"
            value={String(field[end] ?? '')}
            onChange={(day) => update({ [end]: day || undefined }, end)}
          />
        ) : (
          <NumberInput
            {...control}
            value={field[end] as number | undefined}
            onChange={(number) => update({ [end]: number }, end)}
          />
        )
      }
    </Setting>
  );

  return (
    <>
      <div className="afd-pair">
        <Setting name="label" label={t('fields.label')}>
          {(control) => <TextInput {...control} value={field.label} onChange={relabel} />}
        </Setting>
        <Setting name="type" label={t('fields.type')}>
          {(control) => (
            <Select
              {...control}
              value={field.type}
              choices={types.map((value) => ({ value, label: t(`fields.type.${value}`) }))}
              onChange={(type) => update({ type })}
            />
          )}
        </Setting>
      </div>
      {(field.type !== 'boolean' || field.required) && (
        <Checkbox
          value={field.required ?? false}
          onChange={(on) => update({ required: on || undefined })}
        >
          {t('fields.required')}
        </Checkbox>
      )}
      {hasOptions && (
        <Setting name="options" label={t('fields.options')}>
          <OptionList path={path} options={field.options} />
        </Setting>
      )}
      {field.type === 'list' && (
        <Setting name="fields" label={t('fields.columns')}>
          {columns}
        </Setting>
      )}
      {((bounds !== undefined && offers()) || (field.min ?? field.max) !== undefined) && (
        <div className="afd-pair">
          {bound('min')}
          {bound('max')}
        </div>
      )}
      <Setting name="key" label={t('fields.key')} hint={t('fields.key-hint')}>
        {(control) => (
          <DraftInput
            {...control}
            spellCheck={false}
            value={field.key}
            problemWith={problemWithKey}
            onChange={(key) => edit((flow) => renameField(flow, path, key.trim()))}
          />
        )}
      </Setting>
    </>
  );
}
