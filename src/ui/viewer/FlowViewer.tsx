import { useMemo, type ReactNode } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import type { INSTANCE_FORMAT_VERSION, Instance } from '../../core/model/instance.ts';
import type { FieldAccess } from '../../core/model/node.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import { Boundary } from '../controls/Boundary.tsx';
import { Notice } from '../controls/status.tsx';
import { useHost, type HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { fullTitleAt, namesOf, useChronicle, type Chronicle } from '../timeline/chronicle.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { viewerMessages } from './messages.ts';
import { Outcome, StatusBadge } from './Standing.tsx';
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

function hiddenKeys(flows: readonly Flow[], access: Access | undefined): Set<string> {
  const ofSteps = () =>
    flows.flatMap(({ nodes }) => nodes.map((node) => ('fields' in node && node.fields) || {}));
  const entries = (access ? [access] : ofSteps()).flatMap((fields) => Object.entries(fields));
  return new Set(entries.filter(([, may]) => may === 'HIDE').map(([key]) => key));
}

function OpenSteps({ chronicle, instance }: { chronicle: Chronicle; instance: Instance }) {
  const t = useText(viewerMessages);
  const steps = new Map(
    instance.waits.map((wait) => [
      wait.visit,
      { title: fullTitleAt(chronicle, wait), people: [] as string[] },
    ]),
  );
  for (const task of instance.tasks) {
    if (task.status !== 'PENDING') continue;
    if (!steps.has(task.visit))
      steps.set(task.visit, { title: fullTitleAt(chronicle, task), people: [] });
    steps.get(task.visit)!.people.push(task.assignee);
  }
  return (
    steps.size > 0 && (
      <Notice>
        {[...steps].map(([visit, { title, people }]) => (
          <p key={visit}>
            <strong>{title}</strong>
            {people.length > 0 &&
              ` · ${t('viewer.waiting-for', { names: namesOf(chronicle, people) })}`}
          </p>
        ))}
      </Notice>
    )
  );
}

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
  const instance = obstacle ? undefined : given;
  const hidden = useMemo(() => hiddenKeys([flow, ...(flows ?? [])], access), [flow, flows, access]);
  const chronicle = useChronicle(flow, instance?.history, hidden);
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
          <Canvas {...stage} flow={stage.flow ?? flow} />
        </div>
        {instance && props.timeline !== false && (
          <div
            className="afd-panel afd-pad afd-stack"
            role="group"
            aria-label={t('viewer.progress')}
          >
            <div className="afd-row">
              <strong className="afd-grow afd-viewer-title">{flow.name ?? flow.code}</strong>
              <StatusBadge chronicle={chronicle} />
            </div>
            <Outcome chronicle={chronicle} />
            <OpenSteps chronicle={chronicle} instance={instance} />
            <Timeline
              key={instance.id}
              chronicle={chronicle}
              fileName={`${flow.code}-${instance.id}`}
            />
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
