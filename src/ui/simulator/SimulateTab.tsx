import { useCallback } from 'react';
import { freeName } from '../../core/model/names.ts';
import type { Scenario } from '../../core/model/scenario.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import type { ProgressStage } from '../viewer/use-progress-stage.tsx';
import { blockingErrors, FlowErrors } from './FlowErrors.tsx';
import { simulatorMessages } from './messages.ts';
import { SimulatorPanel } from './SimulatorPanel.tsx';

export function SimulateTab() {
  const t = useText(simulatorMessages);
  const store = useDesignerStore();
  const flow = useDesigner((state) => state.validated);
  const sample = useDesigner((state) => state.sample);
  const readOnly = useDesigner((state) => state.readOnly);
  const errors = blockingErrors(useDesigner((state) => state.problems.all));
  const onStage = useCallback(
    (stage: ProgressStage | undefined) => store.setState({ stage }),
    [store],
  );

  function save(scenario: Omit<Scenario, 'id'>) {
    store.getState().edit((draft) => {
      const { scenarios = [] } = draft;
      const id = freeName('scenario', (name) => scenarios.some((other) => other.id === name));
      return { ...draft, scenarios: [...scenarios, { id, ...scenario }] };
    });
    const action = { label: t('simulator.see-tests'), run: () => store.setState({ tab: 'test' }) };
    store.setState({ toast: { text: t('simulator.saved', { name: scenario.name }), action } });
  }

  if (errors.length > 0) return <FlowErrors errors={errors} onShow={store.getState().goTo} />;
  return (
    <SimulatorPanel
      flow={flow}
      sample={sample}
      onSample={(next) => store.setState({ sample: next })}
      onStage={onStage}
      onSave={readOnly ? undefined : save}
    />
  );
}
