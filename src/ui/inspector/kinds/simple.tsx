import { Button } from '../../controls/Button.tsx';
import { useText } from '../../locales/locale.ts';
import { useDesignerStore } from '../../store/designer-store.ts';
import { inspectorMessages } from '../messages.ts';
import { PeopleList } from '../PeopleList.tsx';
import { Editable, Setting } from '../Setting.tsx';
import { TextSetting } from '../TextSetting.tsx';
import type { KindProps } from './kind-props.ts';

export function StartSettings() {
  const t = useText(inspectorMessages);
  const store = useDesignerStore();
  return (
    <div className="afd-stack afd-pad">
      <p className="afd-hint">{t('inspector.about.START')}</p>
      <Button onClick={() => store.setState({ tab: 'form' })}>{t('inspector.edit-form')}</Button>
    </div>
  );
}

export function EndSettings() {
  return <p className="afd-hint afd-pad">{useText(inspectorMessages)('inspector.about.END')}</p>;
}

export function CopySettings({ node, update }: KindProps<'CC'>) {
  const t = useText(inspectorMessages);
  return (
    <Editable padded>
      <Setting name="recipients" label={t('inspector.recipients')}>
        <PeopleList name="recipients" people={node.recipients} update={update} />
      </Setting>
    </Editable>
  );
}

export function RejectSettings({ node, update }: KindProps<'REJECT'>) {
  const t = useText(inspectorMessages);
  return (
    <Editable padded>
      <TextSetting
        name="reason"
        label={t('inspector.reason')}
        value={node.reason}
        update={update}
      />
    </Editable>
  );
}
