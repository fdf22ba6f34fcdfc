import { Settings2 } from 'lucide-react';
import { updateFlow, type FlowPatch } from '../../core/edit/update.ts';
import { DraftInput, Select } from '../controls/inputs.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { GeneralIssues, Header } from './Header.tsx';
import { inspectorMessages } from './messages.ts';
import { Editable, Setting, SettingSection } from './Setting.tsx';
import { TextSetting } from './TextSetting.tsx';
import { useOffers } from './use-offers.ts';

const WITHDRAW_RULES = ['WHILE_PENDING', 'BEFORE_FIRST_APPROVAL', 'NEVER'] as const;

export function FlowSettings() {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const flow = useDesigner((state) => state.flow);
  const edit = useDesigner((state) => state.edit);
  const isPublished = useDesigner((state) => state.published !== undefined);
  const update = (patch: FlowPatch, gesture?: string) =>
    edit((current) => updateFlow(current, patch), gesture);
  const withdraw = flow.settings?.withdraw ?? 'WHILE_PENDING';
  return (
    <>
      <Header icon={Settings2} title={t('inspector.flow')} />
      <GeneralIssues />
      <Editable padded>
        <TextSetting name="name" label={t('inspector.name')} value={flow.name} update={update} />
        {offers(withdraw !== 'WHILE_PENDING') && (
          <Setting name="settings" label={t('inspector.withdraw')}>
            {(control) => (
              <Select
                {...control}
                value={withdraw}
                choices={WITHDRAW_RULES.map((value) => ({
                  value,
                  label: t(`inspector.withdraw.${value}`),
                }))}
                onChange={(value) => update({ settings: { ...flow.settings, withdraw: value } })}
              />
            )}
          </Setting>
        )}
      </Editable>
      <SettingSection title={t('inspector.identity')} names={['code']}>
        <Setting name="code" label={t('inspector.code')} hint={t('inspector.code-hint')}>
          {(control) => (
            <DraftInput
              {...control}
              value={flow.code}
              onChange={(code) => update({ code: code.trim() })}
            />
          )}
        </Setting>
        {!isPublished && (
          <Setting name="version" label={t('inspector.version')} hint={t('inspector.version-hint')}>
            {(control) => (
              <DraftInput
                {...control}
                inputMode="numeric"
                value={String(flow.version)}
                problemWith={(text) =>
                  /^\s*\d{1,9}\s*$/.test(text) ? undefined : t('inspector.version-invalid')
                }
                onChange={(text) => update({ version: Number(text) })}
              />
            )}
          </Setting>
        )}
      </SettingSection>
      <p className="afd-inspector-tip afd-hint">{t('inspector.flow-hint')}</p>
    </>
  );
}
