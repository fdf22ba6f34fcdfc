import { useEffect, useMemo, useRef } from 'react';
import { expectationOf } from '../../core/analysis/expectation.ts';
import { createEngine } from '../../core/engine/create-engine.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Scenario, ScenarioMove } from '../../core/model/scenario.ts';
import { Labelled } from '../controls/Labelled.tsx';
import { Notice } from '../controls/status.tsx';
import { FormFields } from '../form/FormFields.tsx';
import { useHost } from '../host/host.ts';
import { useLatest } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { routeMessages } from '../route-preview/messages.ts';
import { RouteAnswer } from '../route-preview/RouteAnswer.tsx';
import { Refused, Unanswered } from '../route-preview/Unanswered.tsx';
import { useAnswer } from '../route-preview/use-answer.ts';
import { useEngine } from '../route-preview/use-engine.ts';
import type { Sample } from '../store/state.ts';
import { useChronicle } from '../timeline/chronicle.ts';
import { useProgressStage, type ProgressStage } from '../viewer/use-progress-stage.tsx';
import { ActingContext } from './acting.ts';
import { cursorOf } from './frames.ts';
import { simulatorMessages } from './messages.ts';
import { RunView } from './RunView.tsx';
import { SaveScenario } from './SaveScenario.tsx';
import { scenarioName } from './scenario-name.ts';
import { StandIns } from './StandIns.tsx';
import { Transport } from './Transport.tsx';
import { useRequest } from './use-request.ts';
import { useRun } from './use-run.ts';

interface SimulatorPanelProps {
  /** A flow without errors. */
  flow: Flow;
  /** With `moves`, the request has been submitted. */
  sample: Sample;
  onSample(this: void, sample: Sample): void;
  /** Gets what the canvas should show, and undefined when the panel goes. Keep its identity. */
  onStage(this: void, stage: ProgressStage | undefined): void;
  onSave?(this: void, scenario: Omit<Scenario, 'id'>): void;
}

function Panel({
  flow,
  sample,
  onSample,
  onStage,
  onSave,
  hint,
}: SimulatorPanelProps & { hint?: string }) {
  const t = useText(simulatorMessages);
  const route = useText(routeMessages);
  const { engine, forget } = useEngine(flow, createEngine);
  const { request, form, candidates } = useRequest(flow, sample);
  const { moves } = sample;
  const applicant = request?.applicant;
  const run = useRun({
    engine,
    request,
    moves,
    forget,
    onMoves: (all) => onSample({ applicant, form, moves: all }),
  });
  const askPreview = useMemo(
    () => (engine && request && !moves ? () => engine.preview(request) : undefined),
    [engine, request, moves],
  );
  const answer = useAnswer(askPreview, forget);
  const preview = answer.value?.ok ? answer.value : undefined;
  const chronicle = useChronicle(flow, run.history ?? preview?.history);
  const cursor = useMemo(() => run.history && cursorOf(run.history), [run.history]);
  const { stage, lookInside } = useProgressStage(chronicle, { isPreview: !moves, cursor });
  useEffect(() => onStage(stage), [stage, onStage]);
  useEffect(() => () => onStage(undefined), [onStage]);

  // The button that made a move often goes with it, and would take the keyboard's place along.
  const nextButton = useRef<HTMLButtonElement>(null);
  const hasActed = useRef(false);
  useEffect(() => {
    const page = nextButton.current?.ownerDocument;
    if (!run.frame) return;
    if (hasActed.current && page?.activeElement === page?.body) nextButton.current?.focus();
    hasActed.current = false;
  }, [run.frame]);

  const act = useLatest((move: ScenarioMove) => {
    hasActed.current = true;
    run.act(move);
  });

  const outcome = run.turn?.instance ?? preview;
  const saveButton = onSave && outcome && applicant !== undefined && (
    <SaveScenario
      disabled={!moves && !answer.isCurrent}
      suggestName={() => scenarioName(chronicle, applicant, form)}
      onSave={(name) => {
        const made = moves && { moves: moves.slice(0, run.frame?.turn) };
        onSave({ name, applicant, form, ...made, expected: expectationOf(outcome) });
      }}
    />
  );
  const acting = engine &&
    run.turn && {
      ...run.turn,
      engine,
      chronicle,
      lookInside,
      refusal: run.refusal,
      act,
    };
  const replayRefusal = run.replayed.value?.ok === false ? run.replayed.value.error : undefined;
  const submit = preview && (() => onSample({ applicant, form, moves: [] }));
  const isBlocked = !!(run.refusal ?? run.played.failure ?? run.replayed.failure ?? replayRefusal);

  return (
    <div className="afd-simulator">
      {acting ? (
        <ActingContext.Provider value={acting}>
          <RunView run={run} saveButton={saveButton} />
        </ActingContext.Provider>
      ) : (
        <div className="afd-simulator-body afd-simulator-setup afd-stack">
          <div className="afd-stack">
            <Labelled label={t('simulator.applicant')} hint={hint}>
              {(control) => (
                <DirectoryPicker
                  {...control}
                  kind="user"
                  value={applicant}
                  onChange={(id) => onSample({ applicant: id, form: sample.form })}
                />
              )}
            </Labelled>
            <FormFields
              fields={flow.form ?? []}
              value={form}
              onChange={(next) => onSample({ applicant, form: next })}
            />
          </div>
          <div className="afd-simulator-route afd-stack-tight">
            <div className="afd-timeline-head">
              <strong>{route('route.title')}</strong>
              {saveButton}
            </div>
            {!request &&
              (candidates.value ? (
                <Notice>{t('simulator.choose-applicant')}</Notice>
              ) : (
                <Unanswered answer={candidates} />
              ))}
            {replayRefusal && <Refused refusal={replayRefusal} />}
            <Unanswered answer={run.replayed} />
            <RouteAnswer answer={answer} chronicle={chronicle} />
          </div>
        </div>
      )}
      <Transport
        next={moves ? run.next : submit}
        back={run.back}
        reset={moves && (() => onSample({ applicant, form }))}
        frame={run.frame}
        mustPause={isBlocked || (!!run.frame && !run.next)}
        nextRef={nextButton}
      />
    </div>
  );
}

/** Tries a flow: the route as the form is typed, then a request to step through and act on. */
export function SimulatorPanel(props: SimulatorPanelProps) {
  const t = useText(simulatorMessages);
  if (useHost().directory) return <Panel {...props} />;
  return (
    <StandIns>
      <Panel {...props} hint={t('simulator.stand-ins')} />
    </StandIns>
  );
}
