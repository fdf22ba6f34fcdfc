import { useMemo, type ReactNode } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import { hideKnownFields } from '../../core/model/hide-fields.ts';
import type { INSTANCE_FORMAT_VERSION, Instance } from '../../core/model/instance.ts';
import type { FieldAccess } from '../../core/model/node.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import { Boundary } from '../controls/Boundary.tsx';
import { onUse } from '../controls/on-use.tsx';
import { Notice } from '../controls/status.tsx';
import { useHost, type HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { useChronicle } from '../timeline/chronicle.ts';
import { viewerMessages } from './messages.ts';
import { useProgressStage } from './use-progress-stage.tsx';

type Access = Readonly<Record<string, FieldAccess>>;

export interface FlowViewerProps extends HostProps {
  /** The flow to draw. With an `instance`, the version on which that request started. */
  flow: Flow;
  /** A request, whose progress is painted on the flow and told in a timeline. */
  instance?: Instance;
  /**
   * The fields marked `HIDE` here stay out of the timeline and its export. Without it, so does every
   * field that any step hides. Pass `{}` to a reader who may see them all.
   */
  access?: Access;
  /** Set to false to show the progress on the canvas alone. */
  timeline?: boolean;
}

// Typed, not imported, so that a new format fails to compile here and the schema stays out of the bundle.
const READABLE_FORMAT: typeof INSTANCE_FORMAT_VERSION = 1;

const RequestPanel = onUse(async () => (await import('./RequestPanel.tsx')).RequestPanel);

function Viewer(props: FlowViewerProps) {
  const t = useText(viewerMessages);
  const { flows } = useHost();
  const flow = useStableJson(props.flow);
  const given = useStableJson(props.instance);
  const access = useStableJson(props.access);
  let obstacle: ReactNode;
  if (given && (given.formatVersion !== READABLE_FORMAT || !Array.isArray(given.history)))
    obstacle = t('viewer.unreadable');
  else if (given && (given.code !== flow.code || given.version !== flow.version))
    obstacle = t('viewer.other-flow', { code: given.code, version: String(given.version) });
  const readable = obstacle ? undefined : given;
  const instance = useMemo(
    () => readable && hideKnownFields(readable, flow, { flows, access }),
    [readable, flow, flows, access],
  );
  const hidden = useMemo(() => new Set(instance?.hiddenFields), [instance]);
  const chronicle = useChronicle(flow, instance?.history, hidden);
  const hasPanel = !!instance && props.timeline !== false;
  const { stage } = useProgressStage(chronicle);
  return (
    <>
      {obstacle && (
        <div className="afd-viewer-obstacle">
          <Notice tone="warning">{obstacle}</Notice>
        </div>
      )}
      <div className="afd-workspace">
        <div className="afd-stage">
          {/* The panel takes room from the canvas, which must then find the request's place again. */}
          <Canvas key={String(hasPanel)} {...stage} flow={stage.flow ?? flow} />
        </div>
        {hasPanel && (
          <div className="afd-panel" role="group" aria-label={t('viewer.progress')}>
            <RequestPanel key={instance.id} chronicle={chronicle} instance={instance} />
          </div>
        )}
      </div>
    </>
  );
}

/**
 * A flow to look at, with the progress and timeline of one request. It fills its parent.
 *
 * @example <FlowViewer flow={flow} instance={instance} directory={directory} />
 */
export function FlowViewer(props: FlowViewerProps) {
  return (
    <Surface host={props} kind="afd-fill afd-viewer">
      <Boundary>
        <Viewer {...props} />
      </Boundary>
    </Surface>
  );
}
