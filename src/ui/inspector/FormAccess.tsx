import { memo } from 'react';
import { fieldLabel } from '../../core/model/field.ts';
import type { FieldAccess } from '../../core/model/node.ts';
import { Segmented } from '../controls/Segmented.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import type { UpdateNode } from './kinds/kind-props.ts';
import { inspectorMessages } from './messages.ts';
import { Setting, SettingSection } from './Setting.tsx';

const LEVELS: FieldAccess[] = ['READ', 'EDIT', 'HIDE'];

interface FormAccessProps {
  access: Record<string, FieldAccess> | undefined;
  update: UpdateNode;
}

const Rows = memo(function Rows({ access, update }: FormAccessProps) {
  const t = useText(inspectorMessages);
  const form = useDesigner((state) => state.flow.form);
  const choices = LEVELS.map((value) => ({ value, label: t(`inspector.access.${value}`) }));
  function set(key: string, level: FieldAccess) {
    const changed = Object.entries({ ...access, [key]: level }).filter(([, to]) => to !== 'READ');
    update({ fields: changed.length > 0 ? Object.fromEntries(changed) : undefined });
  }
  if (!form?.length) return <p className="afd-hint">{t('inspector.fields-none')}</p>;
  return form.map((field) => (
    <div key={field.key} className="afd-row afd-access">
      <span className="afd-grow">{fieldLabel(field)}</span>
      <Segmented
        label={fieldLabel(field)}
        value={access?.[field.key] ?? 'READ'}
        choices={choices}
        onChange={(level) => set(field.key, level)}
      />
    </div>
  ));
});

export function FormAccess({ access, update }: FormAccessProps) {
  const t = useText(inspectorMessages);
  const count = Object.values(access ?? {}).filter((level) => level !== 'READ').length;
  return (
    <SettingSection
      title={t('inspector.fields')}
      names={['fields']}
      summary={t(count ? 'inspector.changed' : 'inspector.fields-default', { count })}
    >
      <Setting name="fields" label={t('inspector.fields-label')}>
        <Rows access={access} update={update} />
      </Setting>
    </SettingSection>
  );
}
