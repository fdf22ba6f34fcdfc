import { flowReference } from '../../../core/model/flow.ts';
import { Select, TextInput } from '../../controls/inputs.tsx';
import { useHost } from '../../host/host.ts';
import { useText } from '../../locales/locale.ts';
import { useDesigner } from '../../store/designer-store.ts';
import { inspectorMessages } from '../messages.ts';
import { Editable, Setting } from '../Setting.tsx';
import type { KindProps } from './kind-props.ts';

export function SubprocessSettings({ node, update }: KindProps<'SUBPROCESS'>) {
  const t = useText(inspectorMessages);
  const { flows } = useHost();
  const ownCode = useDesigner((state) => state.flow.code);
  const choices = flows
    ?.filter(({ code }) => code !== ownCode)
    .map((flow) => ({
      value: flowReference(flow),
      label: t('inspector.subprocess-choice', {
        name: flow.name ?? flow.code,
        version: String(flow.version),
      }),
    }));
  const value = node.subprocessDefinition ?? '';
  const onChange = (text: string) =>
    update({ subprocessDefinition: text || undefined }, 'subprocess');
  return (
    <Editable padded>
      <Setting
        name="subprocessDefinition"
        label={t('inspector.subprocess')}
        hint={t(choices?.length ? 'inspector.subprocess-hint' : 'inspector.subprocess-typed')}
      >
        {(control) =>
          choices?.length ? (
            <Select {...control} value={value} choices={choices} onChange={onChange} />
          ) : (
            <TextInput {...control} value={value} onChange={onChange} />
          )
        }
      </Setting>
    </Editable>
  );
}
