import { Plus } from 'lucide-react';
import { memo, useEffect, useId, useState } from 'react';
import { addField, moveField, removeField, type FieldPath } from '../../core/edit/fields.ts';
import { fieldUses } from '../../core/edit/uses.ts';
import { fieldLabel, type Field, type FieldType } from '../../core/model/field.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { Button } from '../controls/Button.tsx';
import { Menu, MenuItem } from '../controls/Menu.tsx';
import { Editable, SubjectContext } from '../inspector/Setting.tsx';
import { useReveal } from '../inspector/use-reveal.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import type { Place } from '../store/state.ts';
import { FIELD_KINDS, useFieldTypes } from './field-kinds.ts';
import { FieldSettings } from './FieldSettings.tsx';
import { formDesignerMessages } from './messages.ts';
import { RowActions } from './RowActions.tsx';

type SettingPath = readonly (string | number)[];

const isWithin = ({ setting }: Place | Issue, place: SettingPath) =>
  place.every((part, depth) => setting?.[depth] === part);

interface Opened {
  index: number;
  isNew?: boolean;
}

interface FieldListProps {
  fields: readonly Field[] | undefined;
  /** The list that these are the columns of, or nothing for the form itself. */
  parent: FieldPath;
  /** The same place as issues name it: `['form']` or `['form', 2, 'fields']`. */
  place: SettingPath;
}

function OpenField({
  field,
  path,
  place,
  isNew,
}: {
  field: Field;
  path: FieldPath;
  place: SettingPath;
  isNew: boolean;
}) {
  const gesture = useId();
  const problems = useDesigner((state) => state.problems.shown);
  const reveal = useDesigner(({ reveal }) =>
    reveal && isWithin(reveal, place) ? reveal : undefined,
  );
  const depth = place.length;
  const box = useReveal(reveal, reveal?.setting?.[depth]);
  useEffect(() => {
    if (isNew) box.current?.querySelector('input')?.select();
  }, [isNew, box]);
  const issues = problems.filter(
    (issue) => isWithin(issue, place) && issue.setting?.length === depth + 1,
  );
  return (
    <div ref={box} className="afd-field-settings">
      <SubjectContext.Provider value={{ issues, depth, isFresh: isNew }}>
        <Editable>
          <FieldSettings
            field={field}
            path={path}
            isNew={isNew}
            gesture={gesture}
            columns={<FieldList fields={field.fields} parent={path} place={[...place, 'fields']} />}
          />
        </Editable>
      </SubjectContext.Provider>
    </div>
  );
}

interface FieldRowProps extends Omit<FieldListProps, 'fields'> {
  field: Field;
  index: number;
  count: number;
  opened: Opened | undefined;
  onOpen(this: void, opened: Opened | undefined): void;
}

const FieldRow = memo(function FieldRow({
  field,
  index,
  count,
  parent,
  place,
  opened,
  onOpen,
}: FieldRowProps) {
  const t = useText(formDesignerMessages);
  const { edit } = useDesignerStore().getState();
  const readOnly = useDesigner((state) => state.readOnly);
  const path = [...parent, field.key];
  const ownPlace = [...place, index];
  const hasIssues = useDesigner(({ problems }) =>
    problems.shown.some((issue) => isWithin(issue, ownPlace)),
  );
  const { icon: Icon } = FIELD_KINDS[field.type];
  return (
    <li className="afd-field-row" data-open={opened ? true : undefined}>
      <div className="afd-field-head">
        <button
          type="button"
          aria-expanded={opened !== undefined}
          onClick={() => onOpen(opened ? undefined : { index })}
        >
          <Icon aria-hidden />
          <strong>{fieldLabel(field)}</strong>
          <span className="afd-hint">{t(`fields.type.${field.type}`)}</span>
          {field.required && <span className="afd-badge">{t('fields.required')}</span>}
          {hasIssues && !opened && (
            <span className="afd-badge" data-tone="error">
              {t('fields.needs-attention')}
            </span>
          )}
        </button>
        {!readOnly && (
          <RowActions
            name={fieldLabel(field)}
            index={index}
            count={count}
            findUses={(flow) => fieldUses(flow, path)}
            onMove={(to) => {
              onOpen(opened && { ...opened, index: to });
              edit((flow) => moveField(flow, path, to));
            }}
            onDelete={() => {
              onOpen(undefined);
              edit((flow) => removeField(flow, path));
            }}
          />
        )}
      </div>
      {opened && (
        <OpenField field={field} path={path} place={ownPlace} isNew={opened.isNew ?? false} />
      )}
    </li>
  );
});

/** The fields of the form, or the columns of a list, of which one at a time is open for editing. */
export function FieldList({ fields = [], parent, place }: FieldListProps) {
  const t = useText(formDesignerMessages);
  const { edit } = useDesignerStore().getState();
  const readOnly = useDesigner((state) => state.readOnly);
  const reveal = useDesigner((state) => state.reveal);
  const types = useFieldTypes(parent.length > 0);
  const [opened, setOpened] = useState<Opened>();
  const [revealed, setRevealed] = useState<Place>();
  if (reveal !== revealed) {
    setRevealed(reveal);
    const index = reveal && isWithin(reveal, place) ? reveal.setting?.[place.length] : undefined;
    if (typeof index === 'number') setOpened({ index });
  }

  function add(type: FieldType) {
    // A required value can be used in conditions as it is, with no guard for emptiness.
    const required = type !== 'boolean' && type !== 'textarea' && type !== 'custom';
    edit((flow) =>
      addField(
        flow,
        { type, label: t(`fields.type.${type}`), ...(required && { required }) },
        parent,
      ),
    );
    setOpened({ index: fields.length, isNew: true });
  }

  return (
    <div className="afd-stack-tight">
      <ul className="afd-stack-tight">
        {fields.map((field, index) => (
          // By place, since a field's key changes as its label is typed.
          <FieldRow
            key={index}
            field={field}
            index={index}
            count={fields.length}
            parent={parent}
            place={place}
            opened={opened?.index === index ? opened : undefined}
            onOpen={setOpened}
          />
        ))}
      </ul>
      {!readOnly && (
        <Menu
          align="start"
          trigger={
            <Button className="afd-field-add" icon={Plus}>
              {t(parent.length > 0 ? 'fields.add-column' : 'fields.add')}
            </Button>
          }
        >
          {types.map((type) => (
            <MenuItem key={type} icon={FIELD_KINDS[type].icon} afterClose={() => add(type)}>
              {t(`fields.type.${type}`)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </div>
  );
}
