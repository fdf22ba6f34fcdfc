import { MoveDown, Split } from 'lucide-react';
import { useEffect } from 'react';
import { setDefaultBranch } from '../../core/edit/branches.ts';
import { reconnect } from '../../core/edit/connect.ts';
import { updateEdge, type EdgePatch } from '../../core/edit/update.ts';
import { isDefaultEdge } from '../../core/model/flow.ts';
import { hasBranches, type Link } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { Button } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { BranchList, inTriedOrder } from './BranchList.tsx';
import { GeneralIssues, Header } from './Header.tsx';
import { inspectorMessages } from './messages.ts';
import { NodeChoice } from './NodeChoice.tsx';
import { Setting, SettingSection, useIssuesAt } from './Setting.tsx';
import { TextSetting } from './TextSetting.tsx';
import { ConditionEditor } from '../condition/ConditionEditor.tsx';

const NO_FIELDS: never[] = [];

export function EdgeSettings({ link, onShown }: { link: Link; onShown(this: void): void }) {
  useEffect(() => onShown(), [onShown]);
  const t = useText(inspectorMessages);
  const edit = useDesigner((state) => state.edit);
  const store = useDesignerStore();
  const form = useDesigner((state) => state.flow.form);
  const readOnly = useDesigner((state) => state.readOnly);
  const span = useDesigner((state) => state.reveal?.span);
  const server = useDesigner((state) => state.target);
  const conditionIssues = useIssuesAt('condition');
  const { edge, source, target } = link;
  const { id } = edge;
  const isBranch = hasBranches(source);
  const isDefault = isDefaultEdge(edge);
  const update = (patch: EdgePatch, typedIn?: string) =>
    edit((flow) => updateEdge(flow, id, patch), typedIn && `edge ${id} ${typedIn}`);
  const place = { number: inTriedOrder(source).indexOf(link) + 1, total: source.outgoing.length };
  return (
    <>
      <Header
        icon={isBranch ? Split : MoveDown}
        title={isBranch ? t('inspector.branch', place) : t('inspector.connection')}
        subtitle={t('inspector.between', { from: nodeTitle(source), to: nodeTitle(target) })}
        removes={{ edgeIds: [id] }}
      />
      <GeneralIssues />
      {(isBranch || conditionIssues.length > 0) && (
        <div className="afd-stack afd-pad">
          <Setting name="condition" label={t('inspector.condition')}>
            {isDefault ? (
              <p>{t('inspector.is-default')}</p>
            ) : (
              <ConditionEditor
                value={edge.condition ?? ''}
                fields={form ?? NO_FIELDS}
                span={span}
                target={server}
                disabled={readOnly}
                onOpenForm={() => store.setState({ tab: 'form' })}
                onChange={(text) => update({ condition: text || undefined }, 'condition')}
              />
            )}
          </Setting>
          {isBranch && <BranchList split={source} current={id} />}
        </div>
      )}
      <SettingSection title={t('inspector.edge-more')} names={['name', 'from', 'to']}>
        <TextSetting
          name="name"
          label={t('inspector.edge-name')}
          value={edge.name}
          update={update}
        />
        <NodeChoice
          label={t('inspector.from')}
          current={edge.from}
          change={(flow, from) => reconnect(flow, id, { from })}
        />
        <NodeChoice
          label={t('inspector.to')}
          current={edge.to}
          change={(flow, to) => reconnect(flow, id, { to })}
        />
        {isBranch && (
          <Button
            onClick={() =>
              isDefault
                ? update({ condition: undefined })
                : edit((flow) => setDefaultBranch(flow, id))
            }
          >
            {t(isDefault ? 'inspector.give-condition' : 'inspector.make-default')}
          </Button>
        )}
      </SettingSection>
    </>
  );
}
