import { useMemo, useState } from 'react';
import type { FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Scenario, ScenarioMove } from '../../core/model/scenario.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { validateGraph } from '../../core/validation/validate-graph.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import type { Mark, Stage } from '../canvas/marks.ts';
import { Boundary } from '../controls/Boundary.tsx';
import { useHost, type HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import type { Sample } from '../store/state.ts';
import type { ProgressStage } from '../viewer/use-progress-stage.tsx';
import { blockingErrors, FlowErrors } from './FlowErrors.tsx';
import { simulatorMessages } from './messages.ts';
import { SimulatorPanel } from './SimulatorPanel.tsx';

export interface FlowSimulatorProps extends HostProps {
  /** The flow to try. It need not be saved or published. */
  flow: Flow;
  /** The user id of the first applicant. Without it, one is picked from the directory. */
  defaultApplicant?: string;
  /** The first values of the form. Required fields that it leaves out get examples. */
  defaultForm?: FormValues;
  /** Opens on a submitted request, after these moves: those of a saved scenario, for instance. */
  defaultMoves?: readonly ScenarioMove[];
  /** Offers “Save as scenario”. Give the scenario an id and add it to the flow's `scenarios`. */
  onSaveScenario?(this: void, scenario: Omit<Scenario, 'id'>): void;
}

function stageOfErrors(errors: readonly Issue[], shown: Issue | undefined, flow: Flow): Stage {
  const marked = (ids: (string | undefined)[]) =>
    new Map<string, Mark>(
      ids.filter((id) => id !== undefined).map((id) => [id, { tone: 'failed' }]),
    );
  const nodeId = shown?.nodeId ?? flow.edges.find(({ id }) => id === shown?.edgeId)?.from;
  const atFault = shown && errors.includes(shown) ? [shown] : errors;
  return {
    marks: {
      nodes: marked(atFault.map((issue) => issue.nodeId)),
      edges: marked(atFault.map((issue) => issue.edgeId)),
    },
    follow: nodeId === undefined ? undefined : [nodeId],
  };
}

function Simulator(props: FlowSimulatorProps) {
  const t = useText(simulatorMessages);
  const { flows, approverKinds } = useHost();
  const flow = useStableJson(props.flow);
  const kinds = useStableJson(Object.keys(approverKinds ?? {}));
  const errors = useMemo(
    () => blockingErrors(validateGraph(flow, { flows: flows ?? [], approverKinds: kinds })),
    [flow, flows, kinds],
  );
  const [sample, setSample] = useState<Sample>({
    applicant: props.defaultApplicant,
    form: props.defaultForm ?? {},
    moves: props.defaultMoves,
  });
  const [stage, setStage] = useState<ProgressStage>();
  const [shownError, setShownError] = useState<Issue>();
  return (
    <div className="afd-workspace">
      <div className="afd-stage">
        <Canvas
          {...(errors.length > 0 ? stageOfErrors(errors, shownError, flow) : stage)}
          flow={stage?.flow ?? flow}
        />
      </div>
      <div className="afd-panel" role="group" aria-label={t('simulator.title')}>
        {errors.length > 0 ? (
          <FlowErrors errors={errors} onShow={setShownError} />
        ) : (
          <SimulatorPanel
            flow={flow}
            sample={sample}
            onSample={setSample}
            onStage={setStage}
            onSave={props.onSaveScenario}
          />
        )}
      </div>
    </div>
  );
}

/**
 * The designer's Simulate tab on its own: it runs a flow on the real engine, and fills its parent.
 *
 * @example <FlowSimulator flow={flow} directory={directory} />
 */
export function FlowSimulator(props: FlowSimulatorProps) {
  return (
    <Surface host={props} kind="afd-fill">
      <Boundary>
        <Simulator key={props.flow.code} {...props} />
      </Boundary>
    </Surface>
  );
}
