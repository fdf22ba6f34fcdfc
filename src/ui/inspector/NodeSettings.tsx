import { useCallback, type ComponentType } from 'react';
import { connect } from '../../core/edit/connect.ts';
import { updateNode, type NodePatch } from '../../core/edit/update.ts';
import type { Vertex } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { NODE_ROLES, type NodeType } from '../../core/model/node.ts';
import { KIND_ICONS } from '../canvas/kind-icons.ts';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { GeneralIssues, Header } from './Header.tsx';
import { ActionSettings, WaitSettings } from './kinds/automatic.tsx';
import { ChoiceSettings, ForkSettings, JoinSettings } from './kinds/gateways.tsx';
import type { KindProps } from './kinds/kind-props.ts';
import { CopySettings, EndSettings, RejectSettings, StartSettings } from './kinds/simple.tsx';
import { SubprocessSettings } from './kinds/SubprocessSettings.tsx';
import { TaskSettings } from './kinds/TaskSettings.tsx';
import { inspectorMessages } from './messages.ts';
import { NodeChoice } from './NodeChoice.tsx';
import { Editable, SettingSection } from './Setting.tsx';
import { TextSetting } from './TextSetting.tsx';

const KIND_SETTINGS: { [Type in NodeType]: ComponentType<KindProps<Type>> } = {
  START: StartSettings,
  END: EndSettings,
  TASK: TaskSettings,
  EXCLUSIVE_GATEWAY: ChoiceSettings,
  PARALLEL_GATEWAY_FORK: ForkSettings,
  INCLUSIVE_GATEWAY_FORK: ForkSettings,
  PARALLEL_GATEWAY_JOIN: JoinSettings,
  SUBPROCESS: SubprocessSettings,
  CC: CopySettings,
  ACTION: ActionSettings,
  WAIT: WaitSettings,
  REJECT: RejectSettings,
};

export function NodeSettings({ vertex }: { vertex: Vertex }) {
  const t = useText(inspectorMessages);
  const { show } = useFormatter();
  const edit = useDesigner((state) => state.edit);
  const { node } = vertex;
  const { id, type } = node;
  const update = useCallback(
    (patch: NodePatch, typedIn?: string) =>
      edit((flow) => updateNode(flow, id, patch), typedIn && `node ${id} ${typedIn}`),
    [edit, id],
  );
  const Settings = KIND_SETTINGS[type] as ComponentType<KindProps<NodeType>>;
  const kindName = show(nodeTitle({ ...vertex, node: { ...node, name: undefined } }));
  const isFixed = type === 'START' || type === 'END';
  return (
    <>
      <Header
        icon={KIND_ICONS[type]}
        kind={type}
        title={kindName}
        removes={isFixed ? undefined : { nodeIds: [id] }}
      />
      <GeneralIssues />
      <Editable padded>
        <TextSetting
          name="name"
          label={t('inspector.name')}
          placeholder={kindName}
          value={node.name}
          update={update}
        />
      </Editable>
      <Settings node={node} vertex={vertex} update={update} />
      {NODE_ROLES[type] !== 'end' && (
        <SettingSection title={t('inspector.connections')} names={[]}>
          <NodeChoice
            label={t('inspector.connect-to')}
            change={(flow, to) => connect(flow, id, to)}
          />
        </SettingSection>
      )}
    </>
  );
}
