import { ListTree, Redo2, Undo2 } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { IconButton } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import { PublishButton } from '../publish/PublishButton.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { FailedScenarios } from '../testing/FailedScenarios.tsx';
import { ExportMenu } from '../transfer/ExportMenu.tsx';
import { ImportDialog } from '../transfer/ImportDialog.tsx';
import { FlowTitle } from './FlowTitle.tsx';
import { HostSlot } from './HostSlot.tsx';
import { designerMessages } from './messages.ts';
import { MoreMenu } from './MoreMenu.tsx';
import type { FlowDesignerProps } from './props.ts';

const TABS = ['design', 'form', 'simulate', 'test'] as const;

function HistoryButtons() {
  const t = useText(designerMessages);
  const { undo, redo } = useDesignerStore().getState();
  const canUndo = useDesigner((state) => state.past.length > 0);
  const canRedo = useDesigner((state) => state.future.length > 0);
  // A disabled button would drop the keyboard focus on reaching the end of the history.
  return (
    <>
      <IconButton icon={Undo2} label={t('designer.undo')} aria-disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label={t('designer.redo')} aria-disabled={!canRedo} onClick={redo} />
    </>
  );
}

export function Toolbar({ onPublish, renderToolbar, templates }: FlowDesignerProps) {
  const t = useText(designerMessages);
  const store = useDesignerStore();
  const readOnly = useDesigner((state) => state.readOnly);
  const showsOutline = useDesigner((state) => state.view === 'outline' && state.tab === 'design');
  return (
    <div className="afd-toolbar">
      <FlowTitle />
      <Tabs.List className="afd-segmented" aria-label={t('designer.tabs')}>
        {TABS.map((tab) => (
          <Tabs.Trigger key={tab} value={tab}>
            {t(`designer.tab.${tab}`)}
            {tab === 'test' && <FailedScenarios />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <div className="afd-toolbar-actions">
        {!readOnly && <HistoryButtons />}
        <IconButton
          icon={ListTree}
          label={t('designer.outline')}
          aria-pressed={showsOutline}
          onClick={() =>
            store.setState({ view: showsOutline ? 'canvas' : 'outline', tab: 'design' })
          }
        />
        <MoreMenu templates={templates} />
        <span className="afd-toolbar-divider" />
        {renderToolbar && <HostSlot render={renderToolbar} />}
        {!readOnly && <ImportDialog />}
        <ExportMenu />
        {onPublish && !readOnly && <PublishButton onPublish={onPublish} />}
      </div>
    </div>
  );
}
