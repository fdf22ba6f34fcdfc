import { Tabs } from 'radix-ui';
import { memo } from 'react';
import { DesignerCanvas } from '../canvas/DesignerCanvas.tsx';
import { Boundary } from '../controls/Boundary.tsx';
import { onUse } from '../controls/on-use.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { useText } from '../locales/locale.ts';
import { ProblemsPanel } from '../problems/ProblemsPanel.tsx';
import { NamesNotice } from '../people/NamesNotice.tsx';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import type { Tab } from '../store/state.ts';
import { BackgroundChecks } from '../testing/BackgroundChecks.tsx';
import { handleKey } from './keys.ts';
import { designerMessages } from './messages.ts';
import type { FlowDesignerProps } from './props.ts';
import { Toast } from './Toast.tsx';
import { Toolbar } from './Toolbar.tsx';

const FormDesigner = onUse(
  async () => (await import('../form-designer/FormDesigner.tsx')).FormDesigner,
);
const OutlineView = onUse(async () => (await import('../outline/OutlineView.tsx')).OutlineView);
const SimulateTab = onUse(async () => (await import('../simulator/SimulateTab.tsx')).SimulateTab);
const TestTab = onUse(async () => (await import('../testing/TestTab.tsx')).TestTab);

// Without `value`, so that a host's echo of each keystroke does not render everything again.
type ShellProps = Pick<
  FlowDesignerProps,
  'onPublish' | 'templates' | 'renderToolbar' | 'renderInspector'
>;

/** Arranges the designer's parts. The canvas stays mounted on every tab, so it keeps its viewport. */
export const Shell = memo(function Shell(props: ShellProps) {
  const t = useText(designerMessages);
  const store = useDesignerStore();
  const tab = useDesigner((state) => state.tab);
  const showsOutline = useDesigner((state) => state.view === 'outline' && state.tab === 'design');
  return (
    <Tabs.Root
      className="afd-designer"
      value={tab}
      onValueChange={(next) => store.setState({ tab: next as Tab })}
      onKeyDown={(event) => handleKey(event, store)}
      tabIndex={-1}
    >
      <Toolbar {...props} />
      <NamesNotice />
      <Tabs.Content
        value={tab}
        className="afd-workspace"
        tabIndex={-1}
        data-outline={showsOutline || undefined}
      >
        {showsOutline && (
          <div className="afd-outline-pane">
            <OutlineView />
          </div>
        )}
        <div className="afd-stage" hidden={tab === 'form'}>
          <Boundary>
            <DesignerCanvas />
          </Boundary>
        </div>
        {tab === 'form' ? (
          <FormDesigner />
        ) : (
          <div
            className="afd-panel"
            role="group"
            aria-label={t(`designer.panel.${tab}`)}
            data-tab={tab}
          >
            <Boundary key={tab}>
              {tab === 'design' && <Inspector renderSlot={props.renderInspector} />}
              {tab === 'simulate' && <SimulateTab />}
              {tab === 'test' && <TestTab />}
            </Boundary>
          </div>
        )}
      </Tabs.Content>
      <Boundary>
        <ProblemsPanel />
        <BackgroundChecks />
      </Boundary>
      <Toast />
    </Tabs.Root>
  );
});
