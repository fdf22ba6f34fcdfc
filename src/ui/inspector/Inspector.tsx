import { Copy } from 'lucide-react';
import { useMemo, useReducer, type KeyboardEvent } from 'react';
import { isComposing } from '../controls/inputs.tsx';
import { onUse } from '../controls/on-use.tsx';
import { EmptyState } from '../controls/status.tsx';
import { HostSlot } from '../designer/HostSlot.tsx';
import type { FlowDesignerProps } from '../designer/props.ts';
import { focusHome } from '../host/focus-home.ts';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { NO_ISSUES } from '../store/problems.ts';
import { useGraph } from '../store/use-graph.ts';
import { FlowSettings } from './FlowSettings.tsx';
import { DeleteButton } from './Header.tsx';
import { inspectorMessages } from './messages.ts';
import { NodeSettings } from './NodeSettings.tsx';
import { SubjectContext } from './Setting.tsx';
import { useReveal } from './use-reveal.ts';

const EdgeSettings = onUse(async () => (await import('./EdgeSettings.tsx')).EdgeSettings);

function Several({ count }: { count: number }) {
  const t = useText(inspectorMessages);
  const selection = useDesigner((state) => state.selection);
  return (
    <EmptyState
      icon={Copy}
      title={t('inspector.several', { count })}
      action={<DeleteButton picked={selection} withText />}
    >
      {t('inspector.several-hint')}
    </EmptyState>
  );
}

/** The settings of what is selected, or of the flow when nothing is. */
export function Inspector({ renderSlot }: { renderSlot: FlowDesignerProps['renderInspector'] }) {
  const graph = useGraph();
  const { root } = useHost();
  const { nodeIds, edgeIds } = useDesigner((state) => state.selection);
  const problems = useDesigner((state) => state.problems);
  const fresh = useDesigner((state) => state.fresh);
  const reveal = useDesigner((state) => state.reveal);
  const [nodeId] = nodeIds;
  const [edgeId] = edgeIds;
  const wanted = reveal?.setting?.[0];
  // An edge's settings load on use, and cannot take the keyboard until they have.
  const [hasEdgeSettings, onEdgeShown] = useReducer(() => true, false);
  const isWaiting = edgeId !== undefined && edgeId === reveal?.edgeId && !hasEdgeSettings;
  const box = useReveal(reveal, isWaiting ? undefined : wanted);
  const subject = useMemo(() => {
    if (nodeId)
      return {
        issues: problems.byNode.get(nodeId) ?? NO_ISSUES,
        isFresh: fresh.nodeIds.includes(nodeId),
        wanted,
      };
    if (edgeId)
      return {
        issues: problems.byEdge.get(edgeId) ?? NO_ISSUES,
        isFresh: fresh.edgeIds.includes(edgeId),
        wanted,
      };
    return { issues: problems.shown.filter((issue) => !issue.nodeId && !issue.edgeId), wanted };
  }, [nodeId, edgeId, problems, fresh, wanted]);

  const count = nodeIds.length + edgeIds.length;
  if (count > 1) return <Several count={count} />;
  const vertex = nodeId === undefined ? undefined : graph.byId.get(nodeId);
  const link =
    edgeId === undefined ? undefined : graph.links.find(({ edge }) => edge.id === edgeId);

  function leaveOnEscape(event: KeyboardEvent<HTMLElement>) {
    const isOwn = event.currentTarget.contains(event.target as Node);
    if (event.key === 'Escape' && isOwn && !event.defaultPrevented && !isComposing(event)) {
      event.preventDefault();
      focusHome(root);
    }
  }

  return (
    <div ref={box} className="afd-inspector" role="presentation" onKeyDown={leaveOnEscape}>
      <SubjectContext.Provider value={subject} key={`${nodeId}:${edgeId}`}>
        {vertex ? (
          <NodeSettings vertex={vertex} />
        ) : link ? (
          <EdgeSettings link={link} onShown={onEdgeShown} />
        ) : (
          <FlowSettings />
        )}
        {renderSlot && (
          <div className="afd-inspector-slot">
            <HostSlot
              render={(context) => renderSlot({ ...context, node: vertex?.node, edge: link?.edge })}
            />
          </div>
        )}
      </SubjectContext.Provider>
    </div>
  );
}
