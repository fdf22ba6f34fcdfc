import { fieldLabel } from '../../../core/model/field.ts';
import { NumberInput, Select } from '../../controls/inputs.tsx';
import { useText } from '../../locales/locale.ts';
import { useDesigner } from '../../store/designer-store.ts';
import { DurationInput } from '../DurationInput.tsx';
import { FormAccess } from '../FormAccess.tsx';
import { inspectorMessages } from '../messages.ts';
import { Editable, Setting } from '../Setting.tsx';
import { TextSetting } from '../TextSetting.tsx';
import type { KindProps } from './kind-props.ts';

export function ActionSettings({ node, update }: KindProps<'ACTION'>) {
  const t = useText(inspectorMessages);
  const form = useDesigner((state) => state.flow.form);
  const errorFields = (form ?? [])
    .filter(({ type }) => type === 'text' || type === 'textarea')
    .map((field) => ({
      value: field.key,
      label: t('inspector.errorField-choice', { field: fieldLabel(field) }),
    }));
  return (
    <>
      <Editable padded>
        <TextSetting
          name="action"
          label={t('inspector.action')}
          hint={t('inspector.action-hint')}
          value={node.action}
          update={update}
        />
        <Setting name="retries" label={t('inspector.retries')}>
          {(control) => (
            <NumberInput
              {...control}
              placeholder="0"
              value={node.retries}
              onChange={(retries) => update({ retries }, 'retries')}
            />
          )}
        </Setting>
        <Setting name="timeoutSeconds" label={t('inspector.timeout')}>
          {(control) => (
            <DurationInput
              {...control}
              seconds={node.timeoutSeconds}
              onChange={(timeoutSeconds) => update({ timeoutSeconds }, 'timeout')}
            />
          )}
        </Setting>
        <Setting name="errorField" label={t('inspector.errorField')}>
          {(control) => (
            <Select
              {...control}
              value={node.errorField ?? ''}
              choices={[{ value: '', label: t('inspector.errorField-none') }, ...errorFields]}
              onChange={(key) => update({ errorField: key || undefined })}
            />
          )}
        </Setting>
      </Editable>
      <FormAccess access={node.fields} update={update} />
    </>
  );
}

export function WaitSettings({ node, update }: KindProps<'WAIT'>) {
  const t = useText(inspectorMessages);
  return (
    <>
      <Editable padded>
        <Setting name="seconds" label={t('inspector.seconds')}>
          {(control) => (
            <DurationInput
              {...control}
              seconds={node.seconds}
              onChange={(seconds) => update({ seconds }, 'seconds')}
            />
          )}
        </Setting>
        <TextSetting
          name="event"
          label={t('inspector.event')}
          hint={t('inspector.event-hint')}
          value={node.event}
          update={update}
        />
      </Editable>
      <FormAccess access={node.fields} update={update} />
    </>
  );
}
